#pragma once

#include "shared/core/Hash.h"
#include "shared/sim/World.h"

namespace weaver {

/// A hash of what a state means, not of its bytes: pieces count by id, and what a level does not have, or
/// what has not happened, adds nothing. So a new mechanic, or a shard that nobody takes, changes no hash.
/// The clock counts only through the moving platforms.
Hash stateHash(const World& world, const State& state);

} // namespace weaver
