#pragma once

#include "shared/sim/Damage.h"

#include <optional>

namespace weaver {

/// Carries and pushes the actors, once the clock has moved the platforms on from the tick before.
/// Returns the harm to the first actor that is squeezed against a solid.
std::optional<Harm> followMovingPlatforms(const World& world, State& state);

} // namespace weaver
