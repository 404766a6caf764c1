#pragma once

#include "editor/audit/Finding.h"
#include "shared/sim/World.h"

namespace weaver {

/// A fix that stands a new entity on a free tile near one end of the level's widest floor. None if there is
/// no such tile.
std::optional<Fix> addOnFreeGround(const World& world, EntityType type, Facing end, std::string label);

} // namespace weaver
