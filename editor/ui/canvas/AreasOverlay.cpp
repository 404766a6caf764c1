#include "editor/tools/AreaHandles.h"
#include "editor/tools/Placement.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"
#include "shared/qt/QtText.h"

#include <QPainter>

namespace weaver {
namespace {

/// Rooms that follow one another differ in colour, since their areas often share an edge.
QColor tintOfRoom(std::size_t index)
{
    constexpr std::array kTints{QColor{0xf4, 0xa8, 0x6a}, QColor{0x8f, 0xd6, 0xb4}, QColor{0xd9, 0xa6, 0xf0}};
    return kTints[index % kTints.size()];
}

} // namespace

/// The area of each room that has one, with the room's name.
void paintAreasOverlay(QPainter& painter, const CanvasFrame& frame)
{
    if (!frame.workspace.toolOptions.areas)
        return;
    const std::vector<Room>& rooms = frame.document.level().properties().rooms;
    const Pointer view{.pixel = 1 / frame.viewport.scale, .view = frame.visible};
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        const QRectF tag = frame.viewport.toPixels(nameTagOf(rooms[index], view));
        if (tag.isEmpty())
            continue;
        const bool selected = frame.document.selectedRoom() == index;
        const QColor tint = tintOfRoom(index);
        painter.setPen(selected ? QPen{tint, 2} : QPen{theme::faded(tint, 190), 1.2, Qt::DashLine});
        painter.setBrush(selected ? QBrush{theme::faded(tint, 16)} : QBrush{});
        painter.drawRect(frame.onScreen(rectOf(*rooms[index].area)).adjusted(1, 1, -1, -1));

        painter.setPen(QPen{tint, 1});
        painter.setBrush(selected ? tint : theme::faded(theme::kOutside, 220));
        painter.drawRoundedRect(tag, 4, 4);
        painter.setPen(selected ? theme::kOutside : tint);
        painter.drawText(tag, Qt::AlignCenter | Qt::TextSingleLine,
                         QFontMetricsF{painter.font()}.elidedText(qtText(rooms[index].name), Qt::ElideRight,
                                                                  tag.width() - 6));
    }
}

} // namespace weaver
