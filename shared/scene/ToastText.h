#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/World.h"

namespace weaver {

/// What the player is told of an event, given the state after its tick. Empty for most.
std::string toastFor(const World& world, const State& state, const Event& event);

} // namespace weaver
