#pragma once

#include "shared/sim/World.h"

#include <string>

namespace weaver {

/// A room's `start` in plain words, with no capital or full stop: "holds the gold key; Shadow is at 3, 15".
std::string describeStart(const World& world, const Room& room);

/// "the gold key and switch `lever`". A long list ends "and 4 more".
std::string describePieces(const World& world, std::span<const PieceIndex> pieces);

} // namespace weaver
