#include "editor/tools/AreaHandles.h"

#include "editor/tools/Placement.h"
#include "shared/qt/QtText.h"

#include <algorithm>

namespace weaver {
namespace {

// In screen pixels.
constexpr double kTagHeight = 20;
constexpr double kTagInset = 6;
constexpr double kWidestTag = 200;

/// A generous guess, since tools know no font.
double tagWidthOf(const QString& name)
{
    constexpr char16_t kFirstWideLetter = 0x2e80;
    double width = 18;
    for (const QChar letter : name.left(40))
        width += letter.unicode() >= kFirstWideLetter ? 14 : letter.isUpper() ? 9.5 : 7.5;
    return std::clamp(width, 2 * kTagHeight, kWidestTag);
}

} // namespace

QRectF nameTagOf(const Room& room, const Pointer& pointer)
{
    if (!room.area)
        return {};
    const QRectF shown = pointer.view.isNull() ? rectOf(*room.area) : rectOf(*room.area) & pointer.view;
    if (shown.isEmpty())
        return {};
    // An area that is small on the screen would be hidden by its tag, so the tag stands above it.
    const QSizeF size = QSizeF{tagWidthOf(qtText(room.name)), kTagHeight} * pointer.pixel;
    const double inset = kTagInset * pointer.pixel;
    const bool inside = shown.height() > 3 * size.height() || shown.top() > room.area->y;
    return {{shown.left() + inset, inside ? shown.top() + inset : shown.top() - inset - size.height()}, size};
}

std::vector<Handle> areaHandles(const Document& document, const ToolOptions& options, const Pointer& pointer)
{
    const std::optional<std::size_t> room = document.selectedRoom();
    if (!options.areas || !room || document.selectionSize() > 0)
        return {};
    const std::optional<TileRect>& area = document.level().properties().rooms[*room].area;
    if (!area)
        return {};
    std::vector<Handle> handles = resizeHandlesOf(rectOf(*area), pointer.pixel);
    for (Handle& handle : handles) {
        handle.kind = HandleKind::Area;
        handle.room = *room;
    }
    return handles;
}

std::optional<Handle> nameTagAt(const Document& document, const ToolOptions& options, const Pointer& pointer)
{
    // The last is drawn on top.
    const std::vector<Room>& rooms = document.level().properties().rooms;
    for (std::size_t index = options.areas ? rooms.size() : 0; index-- > 0;)
        if (nameTagOf(rooms[index], pointer).contains(pointer.at))
            return Handle{.kind = HandleKind::Area, .at = pointer.at, .room = index};
    return std::nullopt;
}

} // namespace weaver
