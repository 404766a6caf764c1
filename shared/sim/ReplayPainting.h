#pragma once

#include "shared/level/Painting.h"
#include "shared/sim/ReplayFollower.h"

namespace weaver {

/// Keeps each crack of a replay's `start` on its tile, when a stroke changes which piece of crumble holds
/// that. The places are a Painted's `crumbleBefore` and `crumbleAfter`, or the reverse for an undo.
ReplayFollower followCracks(std::vector<Painted::Place> from, std::vector<Painted::Place> to);

} // namespace weaver
