#include "editor/proof/Slack.h"

#include "editor/proof/slack/Measure.h"

namespace weaver {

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
        slack = proof::measureRoute(*problem, route.inputs, work, options.seed);
    else if (work.exhausted())
        slack = {.reason = "the budget ran out before the route was played"};
    slack.simulated = work.spent();
    return slack;
}

Result<Slack> findEasiestRoute(const World& world, const Task& task, const SlackOptions& options,
                               const std::stop_token& stop)
{
    constexpr int kMostRoutes = 24;
    const auto problem = proof::SearchProblem::make(world, task);
    if (!problem)
        return fail(problem.error());
    Budget work{options.budget, stop};
    proof::Prover prover{*problem};
    Slack slack = proof::measureEasiestRoute(*problem, prover, kMostRoutes, work, options.seed);
    slack.simulated = work.spent();
    return slack;
}

} // namespace weaver
