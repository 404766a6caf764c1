#pragma once

#include "editor/proof/Cheese.h"

namespace weaver {

/// What each search of a check may spend, in ticks. 0 leaves that search out.
struct Effort {
    /// For the level, and again for each room, unless a stored win proves it.
    std::int64_t solve = 0;
    std::int64_t traps = 0;
    CheeseBudget cheese{0};
    std::int64_t slack = 0;

    bool operator==(const Effort&) const = default;
};

/// What every view of a check spends unless it is asked for more.
constexpr Effort kStandardEffort{
    kDefaultSolveBudget, 1'500'000, {2 * kDefaultCheeseBudget, 3'000'000, 12'000'000}};

/// Each search has the budget of its own command, and cheese has at least the standard for each need.
constexpr Effort kThoroughEffort{
    kDefaultSolveBudget,
    kDefaultTrapsBudget,
    {4 * kDefaultCheeseBudget, kDefaultCheeseBudget / 3, kDefaultCheeseBudget / 3},
    kDefaultSlackBudget};

/// The standard searches, each with that budget; or the standard effort if there is none.
constexpr Effort effortOf(std::optional<std::int64_t> budget)
{
    return budget ? Effort{*budget, *budget, {*budget}} : kStandardEffort;
}

} // namespace weaver
