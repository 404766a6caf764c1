#pragma once

#include "shared/sim/Replay.h"

#include <stop_token>

namespace weaver {

enum class RefitResult : std::uint8_t {
    Unchanged, ///< It passes, and has not drifted.
    Refitted,
    Failed,
};

/// "unchanged", "refitted" or "failed".
std::string_view nameOf(RefitResult result);

/// What became of one replay.
struct Refit {
    RefitResult result = RefitResult::Unchanged;
    /// If refitted: a new recording, which has been played afresh and passes.
    std::optional<Replay> replay;
    /// For the designer, with no capital or full stop: what has changed, or the decision that no longer
    /// works.
    std::string reason;
    /// If a decision no longer works: its tick in the old run, and where the actor's feet were then.
    std::optional<Tick> tick;
    std::optional<Point> place;
    /// Ticks of the budget that were spent.
    std::int64_t simulated = 0;
};

constexpr std::int64_t kDefaultRefitBudget = 1'500'000;

struct RefitOptions {
    /// The level before the edit, if it is at hand. It tells the decisions of a replay that does not record
    /// them.
    const World* before = nullptr;
    /// Simulated ticks, for each minute of the replay.
    std::int64_t budget = kDefaultRefitBudget;
    std::stop_token stop;
};

/// Fits a failing or drifted replay to the level as it is now: the same decisions in the same order, with new
/// timing. The answer depends on the arguments alone. docs/qa.md states what is kept.
Refit refitReplay(const World& world, const Replay& replay, const RefitOptions& options = {});

} // namespace weaver
