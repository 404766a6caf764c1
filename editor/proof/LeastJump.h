#pragma once

#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <stop_token>

namespace weaver {

constexpr std::int64_t kDefaultJumpBudget = 12'000'000;

/// A jump with which a level is won.
struct WinningJump {
    /// Those whose figures change.
    std::vector<Actor> actors;
    /// In tiles, to a tenth. None if a faster run is enough.
    std::optional<double> jumpHeight;
    /// In tiles a second. None if a height alone wins.
    std::optional<double> run;
    /// Every tenth of a tile under this height is proved not to win. None with a `run`.
    std::optional<double> disprovedBelow;
    /// The level's `rules.actors` with the change made, and a route that wins with them.
    Figures figures;
    Replay route;

    bool isLeast() const { return disprovedBelow && disprovedBelow == jumpHeight; }
    /// For a button and the undo history: "Let Aria jump 4.2 tiles".
    std::string label() const;
};

/// What would win a level that a height or a gap makes unsolvable.
struct LeastJump {
    /// Why the level cannot be won as it is: its `Proof::reason`.
    std::string obstacle;
    /// None if no jump was found to win.
    std::optional<WinningJump> win;
    /// With the run as it is, every height in the figure's range is proved not to win.
    bool noHeightWins = false;

    /// The answer, with no capital or full stop. It says "least" only of what is proved to be.
    std::string describe() const;
};

struct JumpSearch {
    /// None unless the level is proved unsolvable for a cause that a jump may cure.
    std::optional<LeastJump> found;
    /// The budget ended the search with no jump that wins. If nothing was `found`, the level is too large
    /// even to tell whether it needs one.
    bool gaveUp = false;
    std::int64_t simulated = 0;
};

/// Searches `jumpHeight` in tenths of a tile, and `run` too if no height alone is found to win. A higher jump
/// may lose where a lower one wins, so each lower height is disproved on its own.
///
/// The test of whether a jump is wanted gets a twelfth of the budget, which is all that a winnable or a huge
/// level costs.
JumpSearch findLeastJump(const Level& level, std::int64_t budget = kDefaultJumpBudget,
                         const std::stop_token& stop = {});

} // namespace weaver
