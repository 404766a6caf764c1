#include "editor/proof/Cheese.h"

#include "editor/proof/cheese/Shallow.h"
#include "editor/proof/slack/Measure.h"

#include <fmt/core.h>

namespace weaver {
namespace {

using namespace proof;

/// One way to break a room's intent.
struct Breach {
    Task task;
    /// Such as "with no swap, though it needs 1".
    std::string broken;
};

Result<std::vector<Breach>> breachesOf(const World& world, const Room& room)
{
    std::vector<Breach> breaches;
    const PerAction<int> needs{{room.needs.swaps, room.needs.throws, room.needs.mirrors, room.needs.casts}};
    for (const Action action : kAllActions) {
        if (needs[action] <= 0)
            continue;
        breaches.push_back({{room.name},
                            needs[action] == 1 ? fmt::format("with no {}", nameOf(action))
                                               : fmt::format("with fewer than the {} {}s that it needs",
                                                             needs[action], nameOf(action))});
        breaches.back().task.most[action] = needs[action] - 1;
    }
    for (const std::string& id : room.needs.uses) {
        const PieceIndex piece = world.pieceWithId(id);
        if (piece == kNoPiece)
            return fail(
                {fmt::format("room `{}`: `uses` names `{}`, which the level does not have", room.name, id)});
        if (id != room.from && id != room.to)
            breaches.push_back({{.room = room.name, .without = {id}}, fmt::format("without `{}`", id)});
    }
    return breaches;
}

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
    return problem.certify(std::move(swapped));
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
    if (!hit.without.empty())
        hit.message += fmt::format("; the replay wins only once `{}` is taken out", hit.without);
    return hit;
}

/// Tries the shallow strategies and then the search, and reports the kindest win.
void tryBreach(const World& world, const Breach& breach, Budget& budget, CheeseReport& report)
{
    constexpr int kMostRoutes = 8;
    const SearchProblem problem = *SearchProblem::make(world, breach.task);
    Prover prover{problem};
    if (prover.disprove(budget)) {
        ++report.needsProved;
        return;
    }

    std::vector<ShallowWin> wins;
    {
        Budget share{budget, budget.left() / 4};
        wins = sweepShallow(problem, share);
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
    if (!best.passes())
        consider(findEasiestRoute(problem, prover, kMostRoutes, budget, std::nullopt), "search");
    if (best.route)
        report.hits.push_back(hitOf(world, problem, breach, strategy, best));
}

} // namespace

Result<CheeseReport> findCheese(const World& world, std::int64_t budget, const std::stop_token& stop)
{
    std::vector<Room> rooms = world.level().properties().rooms;
    if (rooms.empty())
        rooms.emplace_back();
    Budget work{budget, stop};
    std::vector<Breach> breaches;
    for (const Room& room : rooms) {
        const Result<std::vector<Breach>> own = breachesOf(world, room);
        if (!own)
            return fail(own.error());
        // Making a problem takes time in step with the level.
        if (work.spend(std::ssize(world.pieces())))
            if (const auto problem = SearchProblem::make(world, {room.name}); !problem)
                return fail(problem.error());
        breaches.insert(breaches.end(), own->begin(), own->end());
    }

    CheeseReport report{.needs = static_cast<int>(breaches.size())};
    for (std::size_t at = 0; at < breaches.size() && work.spend(20 * std::ssize(world.pieces())); ++at) {
        Budget share{work,
                     work.left() / static_cast<std::int64_t>(std::min<std::size_t>(breaches.size() - at, 3))};
        tryBreach(world, breaches[at], share, report);
    }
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
