#include "editor/report/KindRoutes.h"

#include "editor/proof/Parallel.h"
#include "editor/proof/Slack.h"
#include "editor/proof/Solver.h"
#include "shared/sim/Playback.h"
#include "shared/sim/RoomStart.h"

namespace weaver::exchange {
namespace {

/// In ticks: for measuring one stored win, and for the search for a kinder route. An export has many rooms.
constexpr std::int64_t kHintMeasuringBudget = 2'000'000;
constexpr std::int64_t kHintEasingBudget = 12'000'000;
constexpr std::size_t kMostMeasuredWins = 4;

/// How many times its bar the narrowest decision has.
double easeOf(const Slack& slack)
{
    if (!slack.narrowest)
        return std::numeric_limits<double>::max();
    const SlackWindow& narrowest = slack.decisions[*slack.narrowest];
    return 1.0 * narrowest.window / narrowest.bar;
}

/// `room` is a name, or empty for the whole level.
bool winsFromItsStart(const World& world, const Replay& replay, const std::string& room)
{
    return playToEnd(world, {.inputs = replay.inputs, .room = room}).outcome == Outcome::Win;
}

/// Only the inputs of what it returns count.
std::optional<Replay> kindRouteOf(const World& world, const std::string& room,
                                  const std::vector<Replay>& stored, const std::stop_token& stop)
{
    std::vector<const Replay*> wins;
    for (const bool ofTheRoom : {true, false})
        for (const Replay& win : stored)
            if ((win.room == room) == ofTheRoom && (ofTheRoom || wins.empty()) &&
                wins.size() < kMostMeasuredWins && winsFromItsStart(world, win, room))
                wins.push_back(&win);

    std::optional<Slack> easiest;
    const Replay* unmeasured = nullptr;
    for (const Replay* win : wins) {
        Slack slack = measureSlack(world, {.inputs = win->inputs, .room = room},
                                   {.budget = kHintMeasuringBudget, .jitter = false}, stop);
        if (!slack.isMeasured() && unmeasured == nullptr)
            unmeasured = win;
        if (slack.passes() && (!easiest || easeOf(slack) > easeOf(*easiest)))
            easiest = std::move(slack);
    }
    if (easiest)
        return easiest->route;
    // A search would not get to measure so long a route either.
    if (unmeasured != nullptr)
        return *unmeasured;

    std::optional<Replay> any;
    if (!wins.empty())
        any = *wins.front();
    else if (Result<Proof> proof = solveWith(world, {.room = room}, {.explains = false}, stop))
        any = std::move(proof->route);
    if (!any)
        return any;
    Result<Slack> eased = findEasiestRoute(
        world, {.room = room}, {.budget = kHintEasingBudget, .jitter = false, .known = {&*any}}, stop);
    // The designer's own way is better than another that is no kinder.
    return eased && eased->route && (eased->passes() || wins.empty()) ? eased->route : any;
}

} // namespace

LevelHints proveHints(const World& world, std::vector<Replay> stored, bool withRoutes,
                      const std::stop_token& stop)
{
    const LevelProperties& level = world.level().properties();
    const auto storedWhole = std::ranges::find_if(
        stored, [&](const Replay& win) { return !startOf(world, win) && winsFromItsStart(world, win, {}); });

    std::vector<std::string> rooms;
    bool needsWhole = level.rooms.empty();
    for (const Room& room : level.rooms) {
        if (isWholeLevel(room))
            needsWhole = true;
        else if (withRoutes && roomNamed(level, room.name) == &room)
            rooms.push_back(room.name);
    }
    // Beside the routes of rooms, the whole one is only for a player whom those do not fit.
    if (storedWhole == stored.end() || (withRoutes && needsWhole))
        rooms.emplace_back();
    std::vector<std::optional<Replay>> found(rooms.size());
    forEachInParallel(rooms.size(), stop, [&](std::size_t index) {
        found[index] = kindRouteOf(world, rooms[index], stored, stop);
    });

    LevelHints hints;
    for (std::size_t index = 0; index < rooms.size(); ++index)
        if (found[index])
            hints.routes.push_back({.inputs = std::move(found[index]->inputs), .room = rooms[index]});
    // Par is the same as from the pack's own folder.
    if (storedWhole != stored.end()) {
        const Replay whole{.inputs = std::move(storedWhole->inputs)};
        hints.winTime = winTimeOf(world, {.routes = {whole}});
        if (!needsWhole)
            hints.routes.push_back(whole);
    } else {
        hints.winTime = winTimeOf(world, hints);
    }
    hints.levelHash = world.hash();
    if (!withRoutes)
        hints.routes.clear();
    return hints;
}

} // namespace weaver::exchange
