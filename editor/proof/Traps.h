#pragma once

#include "editor/proof/Budget.h"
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
    /// Walks into it from a fresh load. It has no inputs if the level cannot be won at all.
    Replay replay;
};

struct TrapReport {
    /// At most one for each cause. Empty means "none found", never "none".
    std::vector<Trap> traps;
    std::int64_t simulated = 0;
    /// The budget ran out while there was more to explore.
    bool cutShort = false;
};

TrapReport findTraps(const World& world, std::int64_t budget = kDefaultTrapsBudget,
                     const std::stop_token& stop = {});

} // namespace weaver
