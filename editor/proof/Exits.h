#pragma once

#include "editor/proof/Reach.h"
#include "editor/proof/Solver.h"

namespace weaver {

/// Whether an actor can fall off one side of a level.
struct ExitReport {
    /// Solved if a fall was played, and Unsolvable if the reach analysis rules one out.
    Verdict verdict = Verdict::Unknown;
    /// If it fell: its body just outside the side, level with the floor or the wall that it passed over.
    Box place;
    /// The fall. None if it was played only with the doors on the way taken out, or from a checkpoint.
    std::optional<Replay> replay;
};

/// Asks `reach`, which may be incomplete, and then searches for real inputs, within a budget of its own that
/// suits an audit. `side` is -1 for the left and 1 for the right. Ghosts can be stacked to any height, so a
/// climb on them counts as an exit only if it stays below the level's top.
ExitReport findExit(const World& world, const Reach& reach, Actor actor, int side,
                    const std::stop_token& stop = {});

} // namespace weaver
