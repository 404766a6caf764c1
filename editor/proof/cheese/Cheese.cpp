#include "editor/proof/Cheese.h"

#include "editor/proof/Needs.h"
#include "editor/proof/cheese/Shallow.h"
#include "editor/proof/slack/Measure.h"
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

/// Tries the shallow strategies and then the search, and reports the easiest win.
void tryBreach(const World& world, const Breach& breach, std::int64_t toFind, Budget& budget,
               CheeseReport& report)
{
    constexpr int kMostRoutes = 8;
    const Result<SearchProblem> made = SearchProblem::make(world, breach.task);
    if (!made)
        return;
    const SearchProblem& problem = *made;
    Prover prover{problem};
    if (prover.disprove(budget)) {
        ++report.needsProved;
        return;
    }

    std::vector<ShallowWin> wins;
    {
        Budget share{budget, std::min(budget.left() / 4, toFind / 3)};
        wins = sweepShallow(problem, share);
    }
    // Most needs hold, so the larger budget goes only to those that some win breaks.
    if (wins.empty() && toFind < budget.left()) {
        if (Budget share{budget, toFind / 3 * 2}; !prover.prove(share).route) {
            ++report.needsCutShort;
            return;
        }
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
            consider(measureRoute(problem, win.inputs, budget, std::nullopt), win.strategy);
    if (!best.passes()) {
        const Slack searched = measureEasiestRoute(problem, prover, kMostRoutes, budget, std::nullopt);
        report.needsCutShort += static_cast<int>(searched.cutShort);
        consider(searched, "search");
    }
    if (best.route)
        report.hits.push_back(hitOf(world, problem, breach, strategy, best));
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

    CheeseReport report{.needs = static_cast<int>(breaches.size())};
    Budget work{budget.total, stop};
    for (std::int64_t left = std::ssize(breaches); const Breach& breach : breaches) {
        // Making a problem takes time in step with the level.
        if (work.spend(20 * std::ssize(world.pieces()))) {
            Budget share{work, std::min(work.left() / std::min<std::int64_t>(left--, 3), budget.toJudge)};
            tryBreach(world, breach, budget.toFind, share, report);
        } else {
            ++report.needsCutShort;
        }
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
    for (const Room& room : rooms) {
        if (std::ranges::find(report.hits, room.name, &CheeseHit::room) != report.hits.end() ||
            !work.spend(std::ssize(world.pieces())))
            continue;
        Budget share{work, budget / 20};
        const SearchProblem problem = *SearchProblem::make(world, {room.name});
        if (const auto wins = sweepShallow(problem, share); !wins.empty())
            report.intended.push_back(
                fmt::format("{} is won by a shallow strategy ({}) that breaks no stated need",
                            room.name.empty() ? "the level" : fmt::format("room `{}`", room.name),
                            wins.front().strategy));
    }
    report.simulated = work.spent();
    return report;
}

} // namespace weaver
