#pragma once

#include "shared/level/Cut.h"
#include "shared/level/References.h"
#include "shared/sim/ReplayFollower.h"

// How stored replays follow columns and rows that are inserted or deleted, and pieces that are split or
// merged.

namespace weaver {

/// Moves the places in a replay's `start`, and drops the ids that are gone. A replay whose whole run has only
/// moved with the level is recorded again, so that it does not seem to have drifted.
ReplayFollower followCuts(std::vector<Cut> cuts);

/// The cuts that take places back to where they were.
std::vector<Cut> reversedCuts(std::span<const Cut> cuts);

/// Makes a replay's `start` and `requires` name what now stands for each piece.
ReplayFollower followHeirs(Heirs heirs);

} // namespace weaver
