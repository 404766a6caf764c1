#pragma once

#include "editor/proof/Budget.h"
#include "shared/core/Result.h"
#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <string>
#include <vector>

namespace weaver {

/// A state that a player can come to, and from which no inputs win, even by taking damage.
struct Trap {
    /// For the designer, with no capital or full stop: what the player did, and why that is the end.
    std::string message;
    /// Where the stuck actor's feet are at the end of the replay.
    Point place;
    std::vector<std::string> entities;
    /// Walks into it from a fresh load, or from the start of the room that it names. It has no inputs if
    /// there is no win at all.
    Replay replay;
    /// The room that was being searched, or else the one whose area holds the place. It may be empty.
    std::string room;
};

struct TrapReport {
    /// At most one for each cause. Empty means "none found", never "none".
    std::vector<Trap> traps;
    std::int64_t simulated = 0;
    /// The budget ran out while there was more to explore.
    bool cutShort = false;
};

/// Searches the whole level, and then each room that has a `start` or that all must arrive in.
TrapReport findTraps(const World& world, std::int64_t budget = kDefaultTrapsBudget,
                     const std::stop_token& stop = {});

/// Searches one room from its start, and within its area if it has one. A state is a trap if the room cannot
/// be won from it by any way, inside the area or not. Fails as `solve` does.
Result<TrapReport> findTrapsIn(const World& world, const std::string& room,
                               std::int64_t budget = kDefaultTrapsBudget, const std::stop_token& stop = {});

} // namespace weaver
