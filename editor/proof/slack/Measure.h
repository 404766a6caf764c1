#pragma once

#include "editor/proof/Prover.h"
#include "editor/proof/Slack.h"

namespace weaver::proof {

/// Optimises and measures inputs that win the problem. With no seed it runs no jitter.
Slack measureRoute(const SearchProblem& problem, std::span<const InputRun> inputs, Budget& budget,
                   std::optional<std::uint64_t> jitterSeed);

/// Measures up to `routes` routes, until one meets the bar, and returns the easiest. If the budget ran out
/// while the first was being measured, the result is undecided but has that route.
Slack measureEasiestRoute(const SearchProblem& problem, Prover& prover, int routes, Budget& budget,
                          std::optional<std::uint64_t> jitterSeed);

/// The window of the narrowest decision as a share of its bar.
double slackRatioOf(const Slack& slack);

} // namespace weaver::proof
