#pragma once

#include "shared/core/Hash.h"
#include "shared/sim/World.h"

namespace weaver {

/// Hashes a state by its meaning and not by its bytes. Pieces count by id, and absent mechanics and untouched
/// pieces add nothing, so a new mechanic or a shard that nobody takes changes no hash. The clock counts only
/// through the positions of moving platforms.
Hash stateHash(const World& world, const State& state);

} // namespace weaver
