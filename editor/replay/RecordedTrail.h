#pragma once

#include "editor/analysis/Trail.h"

namespace weaver {

/// Where the replay took the active actor when it was recorded, read from its tracks and not simulated.
/// It has no legs if there are no tracks. It covers as long as `trailOf` does. `figures` size the bodies.
Trail recordedTrail(const Replay& replay, const Figures& figures);

} // namespace weaver
