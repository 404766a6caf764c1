#pragma once

#include "shared/sim/State.h"
#include "shared/sim/World.h"

namespace weaver::test {

/// Whether any actor overlaps what should stop it. It looks at every piece, with neither the index nor the
/// traits, so that it can catch a fault in those.
bool anyoneInASolid(const World& world, const State& state);

} // namespace weaver::test
