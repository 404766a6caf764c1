#include "editor/ui/canvas/CanvasOverlay.h"

#include "editor/tools/Placement.h"
#include "editor/ui/look/Theme.h"

#include <QPainter>

namespace weaver {

QRectF CanvasFrame::onScreen(const Entity& entity) const
{
    return onScreen(rectOf(entity));
}

std::vector<CanvasOverlay> makeOverlays()
{
    return {paintGridOverlay,     makePiecesOverlay(),   makeReachOverlay(),    paintVisitsOverlay,
            paintTrailOverlay,    makePlayheadOverlay(), paintLinksOverlay,     paintShrinesOverlay,
            paintCameraOverlay,   paintArcsOverlay,      paintSlackOverlay,     paintChangesOverlay,
            paintPatternsOverlay, paintAreasOverlay,     makeSpotsOverlay(),    paintDragPlacesOverlay,
            paintBlockerOverlay,  paintMendOverlay,      paintSelectionOverlay, paintCutOverlay,
            paintBrushOverlay,    paintGestureOverlay};
}

void paintTag(QPainter& painter, QPointF centre, const QString& text, const QColor& colour)
{
    const QFontMetricsF metrics{painter.font()};
    const double height = metrics.height() + 4;
    const QRectF pill = around(centre, std::max(height, metrics.horizontalAdvance(text) + 12), height);
    painter.setPen(QPen{theme::faded(colour, 170), 1});
    painter.setBrush(theme::faded(theme::kOutside, 230));
    painter.drawRoundedRect(pill, height / 2, height / 2);
    painter.setPen(colour);
    painter.drawText(pill, Qt::AlignCenter | Qt::TextSingleLine, text);
}

void paintPinnedTag(QPainter& painter, const CanvasFrame& frame, QPointF centre, QString text,
                    const QColor& colour)
{
    const QRectF& screen = frame.screen;
    if (centre.x() < screen.left())
        text = "← " + text;
    else if (centre.x() > screen.right())
        text += " →";
    else if (!screen.contains(centre))
        text += centre.y() < screen.top() ? " ↑" : " ↓";
    const double half = painter.fontMetrics().horizontalAdvance(text) / 2.0 + 14;
    paintTag(painter,
             {std::max(screen.left() + half, std::min(centre.x(), screen.right() - half)),
              std::max(screen.top() + 48, std::min(centre.y(), screen.bottom() - 16))},
             text, colour);
}

void paintPath(QPainter& painter, const CanvasFrame& frame, std::span<const Point> path, QPointF shift)
{
    // Short runs: the time that a wide pen takes grows faster than the length of a line that crosses itself.
    constexpr qsizetype kLongestRun = 128;
    constexpr double kLeastStepPixels = 2;
    const QRectF near = grown(frame.screen, frame.viewport.scale + 10);
    QPolygonF run;
    const auto flush = [&] {
        if (run.size() > 1)
            painter.drawPolyline(run);
        run.clear();
    };
    for (const Point& point : path) {
        const QPointF at = frame.onScreen(point) + shift;
        if (!near.contains(at)) {
            flush();
        } else if (run.empty() || &point == &path.back() ||
                   (at - run.back()).manhattanLength() >= kLeastStepPixels) {
            run << at;
            if (run.size() == kLongestRun) {
                flush();
                run << at;
            }
        }
    }
    flush();
}

} // namespace weaver
