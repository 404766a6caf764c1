#pragma once

#include "shared/sim/Replay.h"

#include <functional>

namespace weaver {

class World;

/// Gives a stored replay as it should be after an edit of its level, such as a rename. `before` and `after`
/// are the level on each side of the edit. A replay that the edit does not concern is returned as it is.
using ReplayFollower = std::function<Replay(const Replay& replay, const World& before, const World& after)>;

} // namespace weaver
