#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/World.h"

namespace weaver {

/// Flips between Normal and Mirror, unless the rules forbid it or it would put an actor inside a solid.
void flipWorld(const World& world, State& state, Events& events);

} // namespace weaver
