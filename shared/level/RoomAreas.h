#pragma once

#include "shared/level/Level.h"

namespace weaver {

/// Whether the place is in the box. Its left and top edges count, and the other two do not.
constexpr bool holdsPoint(const Box& box, Point place)
{
    return box.overlaps({place.x, place.y, place.x + 1, place.y + 1});
}

/// The room that a thing in that place belongs to: the one with the smallest `area` that holds the thing's
/// centre and is at least as wide and as high. Null if there is none.
const Room* roomAround(const LevelProperties& level, const Box& place);

} // namespace weaver
