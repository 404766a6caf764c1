#include "editor/diff/LevelDiff.h"
#include "editor/report/diff/ReviewPicture.h"
#include "editor/tools/Placement.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"

#include <QPainter>

namespace weaver {

/// What differs from the saved file: outlined where it is, and dashed where it was.
void paintChangesOverlay(QPainter& painter, const CanvasFrame& frame)
{
    // More would hide the level, and slow the frame.
    constexpr int kMostMarks = 2000;
    const LevelDiff* diff = frame.workspace.shownDiff.get();
    if (diff == nullptr)
        return;
    int marks = 0;
    for (const Difference& one : diff->differences) {
        const QColor tint = exchange::colourOf(one.kind);
        const auto mark = [&](const std::vector<Box>& boxes, const QPen& pen, int alpha) {
            painter.setPen(pen);
            painter.setBrush(theme::faded(tint, one.part == Difference::Part::Room ? 0 : alpha));
            for (const Box& box : boxes)
                if (rectOf(box).intersects(frame.visible) && ++marks <= kMostMarks)
                    painter.drawRect(grown(frame.onScreen(rectOf(box)), 2));
        };
        if (one.before != one.after)
            mark(one.before, {tint, 1, Qt::DashLine}, one.after.empty() ? 45 : 0);
        mark(one.after, {tint, 2}, 35);
        if (marks > kMostMarks)
            return;
        if (one.part == Difference::Part::Piece && one.kind == Difference::Kind::Changed &&
            !one.before[0].overlaps(one.after[0]) && rectOf(one.after[0]).intersects(frame.visible)) {
            painter.setPen(QPen{tint, 1, Qt::DotLine});
            painter.drawLine(frame.onScreen(one.before[0].centre()), frame.onScreen(one.after[0].centre()));
        }
    }
}

} // namespace weaver
