#include "editor/check/Evidence.h"

#include "editor/proof/Needs.h"
#include "editor/proof/Parallel.h"
#include "shared/core/StableSort.h"
#include "shared/sim/RoomStart.h"

#include <limits>
#include <mutex>
#include <set>

namespace weaver {
namespace {

/// The replays that must win, the shortest first.
std::vector<const Replay*> storedWinsOf(const CheckSources& sources)
{
    std::vector<const Replay*> wins;
    for (const KeptReplay& kept : sources.replays)
        if (kept.replay && kept.replay->expect == Expectation::Win)
            wins.push_back(kept.replay.get());
    stableSort(wins, {}, &Replay::length);
    return wins;
}

/// A room is won by a stored win of its own, by a win of the level that passes through it, or by the solver.
/// A win of the level does not begin in a room's `start`, so it does not count for a room that states one.
std::vector<UnwonRoom> findUnwonRooms(const World& world, const CheckSources& sources, const Proof& ofLevel,
                                      std::int64_t budget)
{
    const std::vector<Room>& rooms = world.level().properties().rooms;
    std::set<const Room*> won;
    for (const Replay* route : knownWinsOf(ofLevel, sources))
        if (won.size() < rooms.size())
            std::ranges::copy_if(roomsWonBy(world, *route, sources.stop), std::inserter(won, won.end()),
                                 [&](const Room* room) { return !room->start || !route->room.empty(); });

    std::vector<std::optional<UnwonRoom>> found(rooms.size());
    forEachInParallel(rooms.size(), sources.stop, [&](std::size_t index) {
        const Room& room = rooms[index];
        // A search finds a room by its name, and takes an empty one for the whole level.
        const bool named = (isWholeLevel(room) || !room.name.empty()) && isKnownByName(world, room);
        // Its needs cannot be searched for cheese then, so no win clears it.
        if (!named && !breachesOf(world.level(), room).empty()) {
            found[index] = {room};
            return;
        }
        const Entity* end = world.level().find(room.to);
        const bool ends = room.to == "goal" || (end != nullptr && end->type == EntityType::Checkpoint);
        // One that is the whole level has the level's verdict.
        if (isWholeLevel(room) || (ends && won.contains(&room)))
            return;
        Result<Proof> proof = named ? solve(world, {.room = room.name}, budget, sources.stop) : fail({});
        if (!proof)
            found[index] = {room};
        else if (proof->verdict != Verdict::Solved)
            found[index] = {room, std::move(*proof)};
    });
    std::vector<UnwonRoom> unwon;
    for (std::optional<UnwonRoom>& room : found)
        if (room)
            unwon.push_back(std::move(*room));
    return unwon;
}

} // namespace

std::vector<const Replay*> knownWinsOf(const Proof& proof, const CheckSources& sources)
{
    std::vector<const Replay*> routes = storedWinsOf(sources);
    if (proof.route)
        routes.insert(routes.begin(), &*proof.route);
    return routes;
}

std::optional<Proof> proveByStoredWin(const World& world, const CheckSources& sources)
{
    for (const Replay* win : storedWinsOf(sources))
        if (auto proof = proveByReplay(world, *win, std::numeric_limits<std::int64_t>::max(), sources.stop))
            return proof;
    return std::nullopt;
}

void gatherEvidence(const World& world, const CheckSources& sources, const Effort& effort, Evidence& evidence,
                    const std::function<void()>& found)
{
    const std::stop_token& stop = sources.stop;
    std::mutex storing;
    const auto fill = [&](auto& part, const auto& search) {
        if (part || stop.stop_requested())
            return;
        auto result = search();
        const std::scoped_lock lock{storing};
        part = std::move(result);
        found();
    };
    fill(evidence.proof, [&] {
        std::optional<Proof> stored = proveByStoredWin(world, sources);
        return stored ? std::move(*stored) : solve(world, effort.solve, stop);
    });
    if (!evidence.proof || evidence.proof->verdict == Verdict::Unsolvable)
        return;
    fill(evidence.unwonRooms, [&] { return findUnwonRooms(world, sources, *evidence.proof, effort.solve); });
    fill(evidence.unmetStarts,
         [&] { return findUnmetStarts(world, knownWinsOf(*evidence.proof, sources), stop); });
    forEachInParallel(3, stop, [&](std::size_t search) {
        if (search == 0 && effort.traps > 0)
            fill(evidence.traps, [&] { return findTraps(world, effort.traps, stop); });
        if (search == 1)
            fill(evidence.cheese, [&] { return searchNeeds(world, effort.cheese, stop); });
        if (search == 2 && effort.slack > 0 && evidence.proof->route)
            fill(evidence.slack, [&] { return slackOfLevel(world, *evidence.proof, sources, effort.slack); });
    });
}

Slack slackOfLevel(const World& world, const Proof& proof, const CheckSources& sources, std::int64_t budget)
{
    // The designer may know a kinder way than the search finds.
    std::vector<const Replay*> known = storedWinsOf(sources);
    std::erase_if(known, [](const Replay* win) { return !win->room.empty(); });
    if (proof.route)
        known.push_back(&*proof.route);
    return *findEasiestRoute(world, {}, {.budget = budget, .known = std::move(known)}, sources.stop);
}

} // namespace weaver
