#include "editor/diff/Assessment.h"

#include "editor/proof/Parallel.h"
#include "shared/sim/Playback.h"

namespace weaver {
namespace {

constexpr std::int64_t kReviewSlackBudget = 20'000'000;

void keepQuicker(Proof& proof, std::optional<Proof> other)
{
    if (other && other->route && (!proof.route || other->route->length() < proof.route->length()))
        proof = std::move(*other);
}

/// More is kinder.
std::pair<bool, double> kindnessOf(const Slack& slack)
{
    if (!slack.narrowest)
        return {slack.passes(), slack.passes() ? std::numeric_limits<double>::max() : 0};
    const SlackWindow& narrowest = slack.decisions[*slack.narrowest];
    return {slack.passes(), 1.0 * narrowest.window / narrowest.bar};
}

} // namespace

Assessment assess(const World& world, const CheckSources& sources, std::optional<std::int64_t> budget)
{
    const Effort effort = effortOf(budget);
    const std::stop_token& stop = sources.stop;
    Assessment found;
    for (const KeptReplay& kept : sources.replays) {
        ++found.replays;
        if (!stop.stop_requested() && (!kept.replay || !playToEnd(world, *kept.replay).passed()))
            found.failingReplays.push_back(kept.name());
    }
    // With a stored win, the solver only looks for a quicker one.
    std::optional<Proof> stored = proveByStoredWin(world, sources);
    found.proof = solve(world, stored ? effort.solve / 6 : effort.solve, stop);
    keepQuicker(found.proof, std::move(stored));
    if (found.proof.verdict == Verdict::Unsolvable)
        return found;

    forEachInParallel(3, stop, [&](std::size_t search) {
        if (search == 0)
            found.cheese = searchNeeds(world, effort.cheese, stop);
        else if (search == 1)
            found.traps = findTraps(world, effort.traps, stop);
        else if (found.proof.route)
            found.slack = slackOfLevel(world, found.proof, sources, budget.value_or(kReviewSlackBudget));
    });
    return found;
}

void learnFrom(Assessment& own, const World& world, const Assessment& other,
               std::optional<std::int64_t> budget, const std::stop_token& stop)
{
    if (own.proof.verdict == Verdict::Unsolvable || !other.proof.route)
        return;
    keepQuicker(own.proof, proveByReplay(world, *other.proof.route, kDefaultSolveBudget, stop));
    if (!other.slack || !other.slack->route ||
        (own.slack && own.slack->route && own.slack->route->inputs == other.slack->route->inputs))
        return;
    Slack slack = measureSlack(world, {.inputs = other.slack->route->inputs},
                               {.budget = budget.value_or(kReviewSlackBudget), .jitter = false}, stop);
    if (!slack.isMeasured() ||
        (own.slack && own.slack->isMeasured() && kindnessOf(slack) <= kindnessOf(*own.slack)))
        return;
    // One tight route shows no more of the level than was known.
    if (!slack.passes() && !(own.slack && own.slack->verdict == SlackVerdict::TooTight))
        slack.verdict = SlackVerdict::NoKindRoute;
    keepQuicker(own.proof, proveByReplay(world, *slack.route, kDefaultSolveBudget, stop));
    own.slack = std::move(slack);
}

} // namespace weaver
