#include "editor/tools/PatternEdits.h"
#include "editor/tools/Words.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/PieceIcons.h"
#include "editor/ui/look/Theme.h"

#include <QPainter>

namespace weaver {
namespace {

void paintOrigin(QPainter& painter, QPointF at, bool lit)
{
    painter.setPen(QPen{theme::faded(kPatternTint, lit ? 255 : 170), 1.3});
    painter.setBrush(theme::faded(theme::kNavy, 200));
    painter.drawPolygon(
        QPolygonF{at - QPointF{5, 0}, at - QPointF{0, 5}, at + QPointF{5, 0}, at + QPointF{0, 5}});
}

void paintCircle(QPainter& painter, const CanvasFrame& frame, Pair centre, double radius)
{
    // QPainter is slow on a circle that is far larger than the canvas.
    constexpr double kMostPixels = 20'000;
    const double pixels = radius * frame.viewport.scale;
    if (pixels > 0 && pixels < kMostPixels)
        painter.drawEllipse(frame.viewport.toPixels(pointOf(centre)), pixels, pixels);
}

void paintShape(QPainter& painter, const CanvasFrame& frame, const Pattern& pattern, int alpha)
{
    const QPointF origin = pointOf(pattern.origin);
    const QPointF at = frame.viewport.toPixels(origin);
    painter.setPen(QPen{theme::faded(kPatternTint, alpha), 1});
    painter.setBrush(Qt::NoBrush);
    switch (pattern.kind) {
    case PatternKind::Scatter:
    case PatternKind::Ring:
        paintCircle(painter, frame, pattern.origin, pattern.radius.first);
        paintCircle(painter, frame, pattern.origin, pattern.radius.second);
        break;
    case PatternKind::Cluster:
        paintCircle(painter, frame, pattern.origin, pattern.spread);
        break;
    case PatternKind::Grid: {
        const QSizeF cell{pattern.spacing.first, pattern.spacing.second};
        const QRectF first{origin - QPointF{cell.width(), cell.height()} / 2, cell};
        painter.drawRect(frame.onScreen(
            {first.topLeft(), QSizeF{cell.width() * pattern.columns, cell.height() * pattern.rows}}));
        break;
    }
    case PatternKind::Line:
        painter.drawLine(at, frame.viewport.toPixels(pointOf(pattern.to)));
        break;
    case PatternKind::Mirror:
        painter.setPen(QPen{theme::faded(kPatternTint, alpha), 1, Qt::DashDotLine});
        painter.drawLine(pattern.axis == PatternAxis::Upright
                             ? QLineF{at.x(), 0, at.x(), frame.screen.bottom()}
                             : QLineF{0, at.y(), frame.screen.right(), at.y()});
        break;
    }
    painter.setPen(QPen{theme::faded(theme::kBad, alpha), 1});
    painter.setBrush(theme::faded(theme::kBad, alpha / 8));
    for (const Exclusion& circle : pattern.exclude)
        paintCircle(painter, frame, circle.centre, circle.radius);
}

} // namespace

/// A mark at each pattern's origin, the shape of those that are selected, and a tag on those that fall short.
void paintPatternsOverlay(QPainter& painter, const CanvasFrame& frame)
{
    const Document& document = frame.document;
    for (const Pattern& pattern : document.level().properties().patterns) {
        if (document.has(Mark::Hidden, pattern.id))
            continue;
        const bool lit = document.isSelected(pattern) || frame.hoveredPattern == pattern.id;
        // A mirror's axis also shows while its sources may be on the move.
        if (lit || (pattern.kind == PatternKind::Mirror && frame.feedback != nullptr))
            paintShape(painter, frame, pattern, document.isSelected(pattern) ? 220 : 120);
        const QPointF origin = frame.viewport.toPixels(pointOf(pattern.origin));
        if (!grown(frame.screen, 80).contains(origin))
            continue;
        paintOrigin(painter, origin, lit);
        if (const PatternYield& yield = document.instances().of(pattern.id); yield.fallsShort())
            paintTag(painter, origin + QPointF{0, 22}, summaryOf(pattern, yield), theme::kWarning);
    }
    if (const Tool& tool = frame.workspace.tool();
        tool.stamp.kind == StampKind::Pattern && frame.pointer && frame.feedback == nullptr) {
        const Pattern fresh = patternToPlace(document, tool.stamp);
        if (fresh.kind != PatternKind::Mirror || !fresh.of.empty())
            paintShape(painter, frame, patternUnder(fresh, frame.workspace.toolOptions, *frame.pointer), 120);
        else
            paintTag(painter, frame.viewport.toPixels(frame.pointer->at) + QPointF{0, 30},
                     "Select what to mirror", kPatternTint);
    }
}

} // namespace weaver
