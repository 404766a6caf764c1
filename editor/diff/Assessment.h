#pragma once

#include "editor/check/Evidence.h"

namespace weaver {

/// What the searches say of one version of a level.
struct Assessment {
    /// Its route is the quickest win that is known.
    Proof proof;
    /// Absent where there is no route, and the other two where there is no win.
    std::optional<Slack> slack;
    std::optional<TrapReport> traps;
    std::optional<CheeseReport> cheese;
    int replays = 0;
    /// The names of those that fail.
    std::vector<std::string> failingReplays;

    int passingReplays() const { return replays - static_cast<int>(failingReplays.size()); }
};

/// Solves the level, plays its replays, and searches as a check does. `budget` is for each search; with none,
/// each takes its standard one.
Assessment assess(const World& world, const CheckSources& sources, std::optional<std::int64_t> budget);

/// Tries the routes of another version on this one, and keeps those that are quicker or kinder. So a
/// difference between two assessments is not just one search's luck.
void learnFrom(Assessment& own, const World& world, const Assessment& other,
               std::optional<std::int64_t> budget, const std::stop_token& stop);

} // namespace weaver
