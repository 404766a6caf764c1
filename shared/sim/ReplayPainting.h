#pragma once

#include "shared/level/Painting.h"
#include "shared/sim/ReplayFollower.h"

namespace weaver {

/// Keeps each crack of a replay's `start` on its tile, when a stroke changes which piece of crumble holds
/// that. The places are a Painted's `crumbleBefore` and `crumbleAfter`, or the reverse for an undo. Ground
/// that the replay requires passes to the piece that now lies on its way.
ReplayFollower followPainting(std::vector<Painted::Place> from, std::vector<Painted::Place> to);

} // namespace weaver
