#include "editor/analysis/JumpArcs.h"
#include "editor/tools/Words.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"
#include "shared/sim/Names.h"

#include <QPainter>

namespace weaver {
namespace {

void paintArc(QPainter& painter, const CanvasFrame& frame, const JumpArc& arc)
{
    const QColor tint = theme::ofActor(arc.actor);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(arc.arrives ? QPen{tint, 2} : QPen{theme::faded(tint, 170), 1.5, Qt::DashLine});
    paintPath(painter, frame, arc.path);

    const QPointF end = frame.onScreen(arc.path.back());
    painter.setPen(QPen{arc.arrives ? theme::kGood : theme::kBad, 2});
    if (arc.arrives) {
        painter.setBrush(theme::kGood);
        painter.drawEllipse(end, 2.5, 2.5);
    } else {
        painter.drawLine(end - QPointF{4, 4}, end + QPointF{4, 4});
        painter.drawLine(end - QPointF{4, -4}, end + QPointF{4, -4});
    }
}

} // namespace

/// While a piece is dragged: the jumps to it and from it, and the ground on which they land.
void paintArcsOverlay(QPainter& painter, const CanvasFrame& frame)
{
    const Row subject = frame.feedback != nullptr ? frame.document.rowOf(frame.feedback->subject) : kNoRow;
    if (subject == kNoRow || frame.crowded || !frame.workspace.viewOptions.arcs)
        return;
    const auto arcs =
        jumpArcsAround(frame.document, subject, frame.workspace.toolOptions.realm.value_or(Realm::Normal));
    for (const JumpArc& arc : arcs)
        paintArc(painter, frame, arc);
    for (const JumpArc& arc : arcs) {
        const auto misses = [&](const JumpArc& other) {
            return other.neighbour == arc.neighbour && !other.arrives;
        };
        // One tag for each jump, over the first arc that misses it.
        if (arc.arrives || &*std::ranges::find_if(arcs, misses) != &arc)
            continue;
        const QString text = std::ranges::count_if(arcs, misses) > 1
                                 ? "Both miss"
                                 : qtText(specOf(typeOf(arc.actor)).label) + " misses";
        paintTag(painter, frame.onScreen(*std::ranges::min_element(arc.path, {}, &Point::y)) - QPointF{0, 16},
                 text, theme::kBad);
    }
}

} // namespace weaver
