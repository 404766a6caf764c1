#pragma once

#include "shared/sim/Damage.h"

namespace weaver {

/// Carries and pushes the actors, once the clock has moved the platforms on from the tick before.
/// The first actor that is squeezed against a solid is harmed.
void followMovingPlatforms(const World& world, State& state, HarmDone& harm);

} // namespace weaver
