#include "shared/level/RoomAreas.h"

namespace weaver {

const Room* roomAround(const LevelProperties& level, const Box& place)
{
    const Room* found = nullptr;
    for (const Room& room : level.rooms) {
        if (!room.area)
            continue;
        const Box area = room.area->box();
        const bool fits = place.width() <= area.width() && place.height() <= area.height();
        if (fits && holdsPoint(area, place.centre()) &&
            (found == nullptr || room.area->w * room.area->h < found->area->w * found->area->h))
            found = &room;
    }
    return found;
}

} // namespace weaver
