#pragma once

#include "shared/sim/Replay.h"

namespace weaver {

/// What a run achieves in this level, as requirements that it meets. The time has a quarter to spare, so that
/// a small edit does not break it. `touches` holds the plates, switches, keys and shrines that it uses, and
/// `ends` is there unless it wins.
Requirements achievedBy(const World& world, const Replay& run);

} // namespace weaver
