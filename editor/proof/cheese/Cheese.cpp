#include "editor/proof/Cheese.h"

#include "editor/proof/Needs.h"
#include "editor/proof/Shares.h"
#include "editor/proof/cheese/Shallow.h"
#include "editor/proof/slack/Measure.h"
#include "editor/proof/slack/RouteSearch.h"
#include "shared/core/Text.h"
#include "shared/level/PieceNames.h"
#include "shared/sim/Playback.h"

#include <fmt/core.h>

#include <cmath>

namespace weaver {
namespace {

using namespace proof;

/// The same win in the level as it stands, if the entity that was taken out makes no difference to it.
std::optional<Replay> inWholeLevel(const World& world, const Replay& route)
{
    const SearchProblem problem = *SearchProblem::make(world, {route.room});
    if (auto same = problem.certify(route.inputs))
        return same;
    // With the first actor gone, the second began active.
    std::vector<InputRun> swapped = route.inputs;
    if (!swapped.empty())
        swapped.front().input.set(Button::Swap);
    return problem.certify(swapped);
}

/// The first place outside the room's area to which the route takes the actor that it steers.
std::optional<Point> whereItLeavesTheArea(const SearchProblem& problem, const Replay& route)
{
    if (problem.room() == nullptr || !problem.room()->area)
        return std::nullopt;
    const Box area = problem.room()->area->box();
    const World& world = problem.world();
    Playback playback{world, route};
    for (Events events; !playback.finished();) {
        const State& state = playback.state();
        const Actor actor = state.active;
        const bool wasInside = world.body(state, actor).overlaps(area);
        playback.step(events);
        if (wasInside && !world.body(state, actor).overlaps(area))
            return world.body(state, actor).centre();
    }
    return std::nullopt;
}

CheeseHit hitOf(const World& world, const SearchProblem& problem, const Breach& breach,
                std::string_view strategy, const Slack& slack)
{
    const Run end = problem.play(slack.route->inputs);
    CheeseHit hit{.strategy = std::string{end.hurts > 0 ? "taking damage" : strategy},
                  .room = breach.task.room,
                  .fair = slack.passes(),
                  .place = end.state.actor(end.state.active).feet,
                  .entities = breach.task.without,
                  .replay = *slack.route};
    if (slack.narrowest) {
        hit.narrowest = slack.decisions[*slack.narrowest];
        hit.place = hit.narrowest->place;
    }
    if (!breach.task.without.empty()) {
        hit.place = world.piece(world.pieceWithId(breach.task.without.front())).box.feet();
        if (auto replay = inWholeLevel(world, hit.replay))
            hit.replay = std::move(*replay);
        else
            hit.without = breach.task.without.front();
    }
    hit.message =
        fmt::format("room `{}` can be won {} ({}); {}", hit.room, breach.broken, hit.strategy, slack.reason);
    if (const auto exit = whereItLeavesTheArea(problem, *slack.route))
        hit.message +=
            fmt::format("; it leaves the room's area at {}, {}", formatNumber(std::floor(toTiles(exit->x))),
                        formatNumber(std::floor(toTiles(exit->y))));
    if (!hit.without.empty())
        hit.message +=
            fmt::format("; the replay wins only once {} is taken out", mentionId(world.level(), hit.without));
    return hit;
}

/// What came of trying to break one need.
struct BreachResult {
    /// No inputs break it.
    bool isProved = false;
    /// The budget ended the search for a fair hit. That is so until it has been tried.
    bool isCutShort = true;
    std::optional<CheeseHit> hit;
};

/// Tries the shallow strategies and then the search, and gives the easiest win.
BreachResult attack(const World& world, const Breach& breach, const SearchProblem& problem, Prover& prover,
                    const CheeseBudget& limits, Budget& budget)
{
    constexpr double kNearlyFair = 2.0 / 3;
    // A check tries every need, so one with little for each makes fewer searches. Cheese is what a player
    // would come upon, so a win is not polished for long.
    RouteSearchOptions options{.searches = limits.toFind >= limits.toJudge ? 9 : 3, .easing = Easing::Brief};
    std::vector<ShallowWin> wins;
    {
        Budget share{budget, std::min(budget.left() / 4, limits.toFind / 3)};
        wins = sweepShallow(problem, share);
    }
    // Most needs hold, so the larger budget goes only to those that some win breaks.
    if (wins.empty() && limits.toFind < budget.left()) {
        Budget share{budget, limits.toFind / 3 * 2};
        const std::optional<Replay> route = prover.prove(share).route;
        if (!route)
            return {};
        options.known = {route->inputs};
    }
    Slack best;
    std::string_view strategy;
    const auto consider = [&](Slack slack, std::string_view name) {
        if (slack.route && (!best.route || slackRatioOf(slack) > slackRatioOf(best))) {
            best = std::move(slack);
            strategy = name;
        }
    };
    for (const ShallowWin& win : wins)
        if (!best.passes())
            consider(measureRoute(problem, win.inputs, Easing::Brief, budget), win.strategy);
    BreachResult result{.isCutShort = false};
    if (!best.passes()) {
        Budget share{budget, budget.left() / 4 * 3};
        const Slack searched = measureEasiestRoute(problem, prover, options, share);
        result.isCutShort = searched.cutShort;
        consider(searched, "search");
    }
    // One that nearly passes is eased as `slack` would, or the two might disagree on its replay.
    if (best.route && !best.passes() && slackRatioOf(best) >= kNearlyFair)
        consider(measureRoute(problem, best.route->inputs, Easing::Full, budget), strategy);
    result.isCutShort = result.isCutShort && !best.passes();
    if (best.route)
        result.hit = hitOf(world, problem, breach, strategy, best);
    return result;
}

/// Tries each breach that is not settled yet, several at once. With `proofsOnly`, it searches for no win.
void tryBreaches(const World& world, std::span<const Breach> breaches, bool proofsOnly,
                 const CheeseBudget& limits, Budget& budget, std::vector<BreachResult>& results)
{
    constexpr std::size_t kAtOnce = 8;
    std::vector<std::size_t> open;
    for (std::size_t index = 0; index < breaches.size(); ++index)
        if (results[index].isCutShort)
            open.push_back(index);
    for (std::span rest{open}; !rest.empty() && !budget.exhausted();) {
        // Those that come first get more than an even share, since most need far less than they may spend.
        const auto shares = static_cast<std::int64_t>(std::min(rest.size(), 2 * kAtOnce));
        const std::vector<std::int64_t> each(std::min(rest.size(), kAtOnce),
                                             std::min(budget.left() / shares + 1, limits.toJudge));
        spendInParallel(budget, each, [&](std::size_t index, Budget& share) {
            // Making a problem takes time in step with the level.
            if (!share.spend(20 * std::ssize(world.pieces())))
                return false;
            const Breach& breach = breaches[rest[index]];
            BreachResult& result = results[rest[index]];
            const Result<SearchProblem> problem = SearchProblem::make(world, breach.task);
            result.isCutShort = problem.has_value();
            if (!problem)
                return false;
            if (Prover prover{*problem, {.explains = false}}; prover.disprove(share))
                result = {.isProved = true, .isCutShort = false};
            else if (!proofsOnly)
                result = attack(world, breach, *problem, prover, limits, share);
            return false;
        });
        rest = rest.subspan(each.size());
    }
}

} // namespace

std::string CheeseReport::describeCutShort() const
{
    return fmt::format("the budget cut short the search for cheese on {} of {} needs", needsCutShort, needs);
}

CheeseReport searchNeeds(const World& world, const CheeseBudget& budget, const std::stop_token& stop)
{
    std::vector<Breach> breaches;
    for (const Room& room : world.level().properties().rooms)
        if (isKnownByName(world, room))
            std::ranges::move(breachesOf(world.level(), room), std::back_inserter(breaches));

    // The proofs come first, so that the searches share what is left among the needs that they leave open.
    Budget work{budget.total, stop};
    std::vector<BreachResult> results(breaches.size());
    {
        Budget share{work, work.left() / 2};
        tryBreaches(world, breaches, true, budget, share, results);
    }
    tryBreaches(world, breaches, false, budget, work, results);

    CheeseReport report{.needs = static_cast<int>(breaches.size())};
    for (BreachResult& result : results) {
        report.needsProved += static_cast<int>(result.isProved);
        report.needsCutShort += static_cast<int>(result.isCutShort);
        if (result.hit)
            report.hits.push_back(std::move(*result.hit));
    }
    report.simulated = work.spent();
    return report;
}

Result<CheeseReport> findCheese(const World& world, std::int64_t budget, const std::stop_token& stop)
{
    std::vector<Room> rooms = world.level().properties().rooms;
    if (rooms.empty())
        rooms.emplace_back();
    Budget work{budget, stop};
    for (const Room& room : rooms) {
        for (const std::string& id : room.needs.uses)
            if (world.pieceWithId(id) == kNoPiece)
                return fail({fmt::format("room `{}`: `uses` names {}, which the level does not have",
                                         room.name, mentionId(world.level(), id))});
        if (work.spend(std::ssize(world.pieces())))
            if (const auto problem = SearchProblem::make(world, {room.name}); !problem)
                return fail(problem.error());
    }

    CheeseReport report = searchNeeds(world, {work.left()}, stop);
    work.spend(report.simulated);
    std::erase_if(rooms, [&](const Room& room) {
        return std::ranges::count(report.hits, room.name, &CheeseHit::room) > 0;
    });
    const std::vector<std::int64_t> each(
        rooms.size(), std::min(budget / 20, work.left() / std::max<std::int64_t>(std::ssize(rooms), 1)));
    std::vector<std::vector<ShallowWin>> wins(each.size());
    spendInParallel(work, each, [&](std::size_t index, Budget& share) {
        if (share.spend(std::ssize(world.pieces())))
            wins[index] = sweepShallow(*SearchProblem::make(world, {rooms[index].name}), share);
        return false;
    });
    for (std::size_t index = 0; index < wins.size(); ++index)
        if (const std::string& name = rooms[index].name; !wins[index].empty())
            report.intended.push_back(fmt::format(
                "{} is won by a shallow strategy ({}) that breaks no stated need",
                name.empty() ? "the level" : fmt::format("room `{}`", name), wins[index].front().strategy));
    report.simulated = work.spent();
    return report;
}

} // namespace weaver
