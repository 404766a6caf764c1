#pragma once

#include "shared/scene/Rect.h"
#include "shared/sim/World.h"

#include <optional>

namespace weaver {

/// The room that the active actor is in, or null. Of the areas that hold it, that of the room which starts at
/// the current checkpoint comes first, and then the smallest. Outside every area, it is the room that starts
/// at the current checkpoint. It points into the World's level.
const Room* roomOfPlayer(const World& world, const State& state);

/// The part of the room's area that is inside the level, in tiles, if there is any.
std::optional<Rect> areaOf(const World& world, const Room& room);

/// Follows which area the active actor is in. It keeps to a room through a step over its edge or a jump out
/// of its top, so that the camera does not swing to and fro.
class RoomTracker {
public:
    /// Call it after each tick. With `afresh` it forgets where the actor was, as after a swap or a respawn.
    void follow(const World& world, const State& state, bool afresh);
    /// A room with an area, or null between areas.
    const Room* room() const { return m_room; }

private:
    const Room* m_room = nullptr;
};

} // namespace weaver
