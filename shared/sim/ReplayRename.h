#pragma once

#include "shared/level/Rename.h"
#include "shared/sim/ReplayFollower.h"

// How stored replays follow a rename.

namespace weaver {

/// Changes the ids in a replay's `start`, `requires` and tracks. The level's hash and the states' hashes
/// depend on ids, so the replay is played on both sides of the rename. If it plays alike, each hash that was
/// right is replaced, and each that was wrong stays wrong. If it does not, which the new order of the ids can
/// cause, it keeps its recording and shows a drift.
ReplayFollower followRename(IdMap ids);

/// Changes a replay's `room`. Of two rooms with one name, replays play the first and follow only that.
ReplayFollower followRoomRename(std::size_t index);

} // namespace weaver
