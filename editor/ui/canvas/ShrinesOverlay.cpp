#include "editor/tools/Placement.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"
#include "shared/sim/Echoes.h"
#include "shared/sim/Shapes.h"

#include <QPainter>

namespace weaver {
namespace {

QRectF reflectionOf(const Entity& plate, const Entity& shrine)
{
    const Box box = plate.rect.box();
    const Point corner = reflected({box.right, box.top}, Piece{.box = shapeOf(shrine)});
    return rectOf(box.moved({corner.x - box.left, 0}));
}

void paintStand(QPainter& painter, const CanvasFrame& frame, const QRectF& plate, const QRectF& stand)
{
    const QRectF shown = frame.viewport.toPixels(stand);
    painter.setPen(QPen{theme::faded(theme::kWarning, 90), 1, Qt::DotLine});
    painter.drawLine(frame.viewport.toPixels(plate.center()), shown.center());
    painter.setPen(QPen{theme::kWarning, 1, Qt::DashLine});
    painter.setBrush(theme::faded(theme::kWarning, 30));
    painter.drawRect(shown);
    paintTag(painter, {shown.center().x(), shown.top() - 14}, "Pause here", theme::kWarning);
}

} // namespace

/// What a shrine does is out of sight, so this shows it: the line that it reflects about, and where the light
/// has to pause for its reflection to rest on a plate. It shows while either piece is hovered or selected.
void paintShrinesOverlay(QPainter& painter, const CanvasFrame& frame)
{
    constexpr std::size_t kMostStands = 12;
    const Document& document = frame.document;
    if (frame.crowded || !document.holds(EntityType::Shrine))
        return;
    // How far the light runs in the time that it remembers.
    const double memoryTiles = toTiles(
        tuningOf(document.level().properties().rules.actors, Actor::Light).run * tuning::kMemoryTicks);
    const auto lit = [&](Row row) { return row == frame.hovered || document.isSelected(row); };
    std::size_t stands = 0;
    for (const Row shrine : frame.rows) {
        if (document.entity(shrine).type != EntityType::Shrine)
            continue;
        const QRectF place = rectOf(document.entity(shrine));
        bool concerned = lit(shrine);
        for (const Row row : frame.rows) {
            const Entity& plate = document.entity(row);
            const double across = place.center().x() - rectOf(plate).center().x();
            if (plate.type != EntityType::Plate || std::abs(across) > memoryTiles ||
                !(lit(shrine) || lit(row)) || ++stands > kMostStands)
                continue;
            concerned = true;
            paintStand(painter, frame, rectOf(plate), reflectionOf(plate, document.entity(shrine)));
        }
        if (concerned) {
            const double x = frame.viewport.toPixels(place.center()).x();
            painter.setPen(QPen{theme::faded(theme::kWarning, 150), 1, Qt::DashDotLine});
            painter.drawLine(QLineF{x, 0, x, frame.screen.bottom()});
        }
    }
}

} // namespace weaver
