#pragma once

#include "editor/proof/Prover.h"
#include "editor/proof/Slack.h"
#include "editor/proof/slack/Optimise.h"

namespace weaver::proof {

struct RouteSearchOptions {
    /// The most searches that it makes.
    int searches = 3;
    Easing easing = Easing::Full;
    /// Winning inputs to ease before any search.
    std::vector<std::vector<InputRun>> known;
    /// With none it runs no jitter.
    std::optional<std::uint64_t> jitterSeed;
};

/// Finds and eases routes until one meets the bar, and measures the easiest. The reason is that route's own.
/// If the budget ran out before any was measured, the result is undecided, but has a route if one was found.
/// The prover is the problem's.
Slack measureEasiestRoute(const SearchProblem& problem, Prover& prover, const RouteSearchOptions& options,
                          Budget& budget);

} // namespace weaver::proof
