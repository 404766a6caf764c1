#include "editor/proof/Slack.h"

#include "editor/proof/slack/Measure.h"
#include "editor/proof/slack/RouteSearch.h"

#include <fmt/core.h>

namespace weaver {
namespace {

std::optional<std::uint64_t> jitterSeedOf(const SlackOptions& options)
{
    return options.jitter ? std::optional{options.seed} : std::nullopt;
}

} // namespace

std::string_view nameOf(SlackUnit unit)
{
    return unit == SlackUnit::Pixels ? "px" : "ticks";
}

std::string_view nameOf(SlackVerdict verdict)
{
    constexpr std::array kNames{"passes", "too-tight", "no-win", "undecided", "no-kind-route"};
    return kNames[static_cast<std::size_t>(verdict)];
}

Slack measureSlack(const World& world, const Replay& route, const SlackOptions& options,
                   const std::stop_token& stop)
{
    const auto problem = proof::SearchProblem::make(world, {.room = route.room}, route.start);
    if (!problem)
        return {SlackVerdict::NoWin, problem.error().message};
    Budget work{options.budget, stop};
    Slack slack{SlackVerdict::NoWin, "the route does not win"};
    if (problem->judge(problem->play(route.inputs, work)) == proof::RunStatus::Won)
        slack = proof::measureRoute(*problem, route.inputs, proof::Easing::Full, work, jitterSeedOf(options));
    else if (work.exhausted())
        slack = {.reason = "the budget ran out before the route was played"};
    slack.simulated = work.spent();
    return slack;
}

Result<Slack> findEasiestRoute(const World& world, const Task& task, const SlackOptions& options,
                               const std::stop_token& stop)
{
    // A larger budget than the default buys more searches.
    const auto searches =
        static_cast<int>(std::clamp<std::int64_t>(options.budget / (kDefaultSlackBudget / 17), 17, 10'000));
    const auto problem = proof::SearchProblem::make(world, task);
    if (!problem)
        return fail(problem.error());
    Budget work{options.budget, stop};
    proof::RouteSearchOptions search{.searches = searches, .jitterSeed = jitterSeedOf(options)};
    for (const Replay* known : options.known)
        if (problem->judge(problem->play(known->inputs, work)) == proof::RunStatus::Won)
            search.known.push_back(known->inputs);
    proof::Prover prover{*problem};
    Slack slack = proof::measureEasiestRoute(*problem, prover, search, work);
    if (slack.verdict == SlackVerdict::TooTight)
        slack.reason += ", and no win avoids a spot that is under it";
    else if (slack.verdict == SlackVerdict::NoKindRoute)
        slack.reason =
            fmt::format("no kind route was found within the budget, though one may exist; in {}, {}",
                        slack.routes == 1 ? "the one route that was tried"
                                          : fmt::format("the easiest of {} routes", slack.routes),
                        slack.reason);
    slack.simulated = work.spent();
    return slack;
}

} // namespace weaver
