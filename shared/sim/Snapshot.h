#pragma once

#include "shared/level/SnapshotData.h"
#include "shared/sim/State.h"
#include "shared/sim/World.h"

#include <string>
#include <vector>

namespace weaver {

/// Restoring this in the same World gives a state that goes on identically. An outcome is not kept.
Snapshot takeSnapshot(const World& world, const State& state);

struct Restored {
    /// Always fit to play: no actor is inside a solid.
    State state;
    /// A sentence for each thing that the level has no place for, and that was left out.
    std::vector<std::string> misfits;
};

Restored restore(const World& world, const Snapshot& snapshot);

} // namespace weaver
