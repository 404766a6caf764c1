#pragma once

#include "shared/sim/World.h"

namespace weaver {

/// Where to put an actor who is meant to stand at `feet`. A body that the level has resized may reach into
/// a wall or a ceiling there, so it gets the nearest place, to the side or below, at which it is clear of the
/// solids that do not move and still covers the smallest body at `feet`. If there is no such place, or the
/// body has its default size, that is `feet`.
Point placeWithRoom(const World& world, Actor actor, Point feet);

} // namespace weaver
