#include "editor/tools/Placement.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"
#include "shared/scene/Palettes.h"

#include <QPainter>

#include <cmath>

namespace weaver {
namespace {

void paintLines(QPainter& painter, const CanvasFrame& frame, const QRectF& area, double step, QRgb tint)
{
    if (area.isEmpty())
        return;
    const QRect pixels = frame.viewport.toPixels(area).toRect();
    const auto at = [&](int line) {
        return frame.viewport.toPixels(QPointF{line * step, line * step}).toPoint();
    };
    for (auto line = static_cast<int>(std::ceil(area.left() / step)); line * step < area.right(); ++line)
        painter.fillRect(at(line).x(), pixels.top(), 1, pixels.height(), theme::solid(tint));
    for (auto line = static_cast<int>(std::ceil(area.top() / step)); line * step < area.bottom(); ++line)
        painter.fillRect(pixels.left(), at(line).y(), pixels.width(), 1, theme::solid(tint));
}

} // namespace

/// The ground behind everything: the world's colour, the grid, and the level's edge.
void paintGridOverlay(QPainter& painter, const CanvasFrame& frame)
{
    const QRectF bounds = rectOf(frame.document.level().properties().bounds());
    const QRect inside = frame.onScreen(bounds).toRect();
    const bool mirror = frame.workspace.toolOptions.realm == Realm::Mirror;
    const PaletteColours& colours = coloursOf(frame.document.level().properties().palette);
    const QRgb world = mirror ? colour::kMirrorWorld : colour::mixed(colours.sky, colours.horizon, 0.5);
    if (!inside.contains(frame.screen.toRect()))
        painter.fillRect(frame.screen.toRect(), theme::kOutside);
    painter.fillRect(inside, theme::solid(world));

    if (frame.workspace.viewOptions.grid) {
        constexpr double kLeastPixelsApart = 7;
        double step = frame.workspace.toolOptions.grid;
        while (step * frame.viewport.scale < kLeastPixelsApart)
            step *= step < 1 ? 2 : 5;
        const QRectF area = frame.visible & bounds;
        paintLines(painter, frame, area, step, colour::mixed(world, colours.rim, 0.1));
        paintLines(painter, frame, area, step < 1 ? 1 : 5 * step, colour::mixed(world, colours.rim, 0.2));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(theme::kLine.lighter(130));
    if (!inside.isEmpty())
        painter.drawRect(inside.adjusted(-1, -1, 0, 0));
}

} // namespace weaver
