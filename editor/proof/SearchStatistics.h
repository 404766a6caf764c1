#pragma once

#include <cstdint>
#include <string_view>

namespace weaver {

/// What one search has done. It tells why a level was slow to solve, or stayed unknown.
struct SearchStatistics {
    /// "greedy", "greedy with damage" or "novelty".
    std::string_view name;
    /// How often a state was chosen to try moves from.
    std::int64_t expanded = 0;
    /// The moves that were played, those of them that lost, and those whose state was new enough to keep.
    std::int64_t generated = 0;
    std::int64_t deadEnds = 0;
    std::int64_t stored = 0;
    /// What it spent of the budget.
    std::int64_t ticks = 0;
};

} // namespace weaver
