#pragma once

#include "editor/proof/Blocker.h"
#include "editor/proof/Budget.h"
#include "editor/proof/SearchStatistics.h"
#include "editor/proof/Task.h"
#include "shared/core/Result.h"
#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace weaver {

enum class Verdict : std::uint8_t {
    Solved,     ///< Its route has been played from a fresh load, and won.
    Unsolvable, ///< No inputs at all can win.
    Unknown,    ///< The budget ran out, or the search was cancelled. It says nothing about the level.
};

/// "solved", "unsolvable" or "unknown".
std::string_view nameOf(Verdict verdict);

struct Proof {
    Verdict verdict = Verdict::Unknown;
    /// For the designer, with no capital or full stop: "the gold key is behind its own door".
    std::string reason;
    /// The ids of the entities that the reason is about, the chief one first.
    std::vector<std::string> entities;
    /// If solved: a recorded replay that expects a win. With `Task::without`, it is for the level without
    /// those.
    std::optional<Replay> route;
    /// Ticks of the budget that were spent.
    std::int64_t simulated = 0;
    /// What each search did. Empty if the verdict needed none.
    std::vector<SearchStatistics> searches;
    /// If unsolvable: the obstacle that `reason` puts into words.
    std::optional<Blocker> blocker;
    /// If unknown: how far the searches got. None if they were stopped, or never began.
    std::optional<Furthest> furthest;
};

/// Decides whether the whole level can be won. The answer depends on the level and the budget alone.
/// The route takes no damage unless none was found that avoids it.
Proof solve(const World& world, std::int64_t budget = kDefaultSolveBudget, const std::stop_token& stop = {});

/// The same for any task. Fails if the task names a room or an entity that the level does not have.
Result<Proof> solve(const World& world, const Task& task, std::int64_t budget = kDefaultSolveBudget,
                    const std::stop_token& stop = {});

struct SolveOptions {
    std::int64_t budget = kDefaultSolveBudget;
    /// Routes that won the same task in other versions of the level, the likeliest first. Nothing in them is
    /// trusted. One that still wins is the answer, and one that fails is followed as far as it holds.
    std::vector<const Replay*> known;
    /// Without it a proof may lack its `blocker`, its `furthest` and the cause in its `reason`, and comes
    /// sooner.
    bool explains = true;
    /// Called now and then during a long search, on the calling thread, with the Unknown that it would give
    /// if it ended there.
    std::function<void(const Proof&)> progress;
};

/// The same for a level that is being edited. The answer depends on the known routes too.
Result<Proof> solveWith(const World& world, const Task& task, const SolveOptions& options,
                        const std::stop_token& stop = {});

/// Plays an earlier route's inputs from a fresh load of the level as it is now; nothing else of the replay
/// is trusted. Gives a proof if they win within the budget. Otherwise nothing is known: call `solve`.
std::optional<Proof> proveByReplay(const World& world, const Replay& route,
                                   std::int64_t budget = kDefaultSolveBudget,
                                   const std::stop_token& stop = {});

} // namespace weaver
