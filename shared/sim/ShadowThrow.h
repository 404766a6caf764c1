#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/World.h"

namespace weaver {

/// Starts a throw, if the active actor is Shadow and none is in flight.
void startThrow(const World& world, State& state, Events& events);

/// Flies the throw for one tick, the tick in which it starts included.
void moveThrow(const World& world, State& state, Events& events);

} // namespace weaver
