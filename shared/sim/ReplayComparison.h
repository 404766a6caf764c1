#pragma once

#include "shared/sim/Playback.h"

namespace weaver {

/// What an edit of the level has done to a replay, as words that follow its name: "no longer passes: ended at
/// tick 90, but must win". Empty if it ends as it did, and has no new drift.
std::string describeChange(const ReplayResult& before, const ReplayResult& after);

} // namespace weaver
