#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/State.h"
#include "shared/sim/World.h"

namespace weaver {

/// The state of a fresh load.
State initialState(const World& world);

/// Advances one tick: the one way to do so. It depends on its arguments alone and allocates nothing.
/// `events` is emptied first. A state that has ended, or a level with no actor, stays as it is.
void step(const World& world, State& state, Input input, Events& events);

} // namespace weaver
