#pragma once

#include "editor/proof/Slack.h"
#include "editor/proof/slack/Optimise.h"

namespace weaver::proof {

/// Whether a script of these inputs would fit in memory.
bool isMeasurable(const SearchProblem& problem, std::span<const InputRun> inputs);

/// Measures every value of every window. Unless the easing is brief, it first reworks all that is under the
/// bar.
Slack measureScript(EasedScript& eased, Easing easing);

/// Plays the script many times, with every decision off at once. If the budget runs out, it adds nothing.
void addJitter(Slack& slack, const ScriptTester& tester, std::uint64_t seed);

/// Eases and measures inputs that win the problem. With no seed it runs no jitter.
Slack measureRoute(const SearchProblem& problem, std::span<const InputRun> inputs, Easing easing,
                   Budget& budget, std::optional<std::uint64_t> jitterSeed = std::nullopt);

/// The window of the narrowest decision as a share of its bar.
double slackRatioOf(const Slack& slack);

} // namespace weaver::proof
