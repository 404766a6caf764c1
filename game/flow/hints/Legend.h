#pragma once

#include "game/flow/Card.h"
#include "shared/sim/World.h"

namespace weaver {

/// What the trails and marks of this level mean, each drawn by the looks that draw it in play.
std::vector<Card::Caption> legendOf(const World& world, bool hasHints);

} // namespace weaver
