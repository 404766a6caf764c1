#include "editor/proof/Slack.h"

#include "editor/proof/Kindness.h"

namespace weaver {

std::string_view nameOf(SlackUnit unit)
{
    return unit == SlackUnit::Pixels ? "px" : "ticks";
}

Slack measureSlack(const World& world, const Replay& route, const SlackOptions& options,
                   const std::stop_token& stop)
{
    const auto quest = proof::Quest::make(world, {.room = route.room}, route.start);
    if (!quest)
        return {SlackVerdict::NoWin, quest.error().message};
    Budget work{options.budget, stop};
    Slack slack{SlackVerdict::NoWin, "the route does not win"};
    if (quest->judge(quest->play(route.inputs, work)) == proof::Standing::Won)
        slack = proof::measureRoute(*quest, route.inputs, work, options.seed);
    else if (work.exhausted())
        slack = {.reason = "the budget ran out before the route was played"};
    slack.simulated = work.spent();
    return slack;
}

Result<Slack> findKindestRoute(const World& world, const Task& task, const SlackOptions& options,
                               const std::stop_token& stop)
{
    constexpr int kMostRoutes = 24;
    const auto quest = proof::Quest::make(world, task);
    if (!quest)
        return fail(quest.error());
    Budget work{options.budget, stop};
    proof::Prover prover{*quest};
    Slack slack = proof::findKindest(*quest, prover, kMostRoutes, work, options.seed);
    slack.simulated = work.spent();
    return slack;
}

} // namespace weaver
