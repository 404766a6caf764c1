#include "editor/proof/StartWords.h"

#include "editor/proof/explain/Explanation.h"
#include "shared/core/Text.h"
#include "shared/sim/Pickups.h"
#include "shared/sim/RoomStart.h"
#include "shared/sim/Snapshot.h"

#include <fmt/format.h>

#include <cmath>

namespace weaver {
namespace {

using Clauses = std::vector<std::string>;

void addHoldings(const World& world, const State& state, Clauses& clauses)
{
    const Wiring& wiring = world.wiring();
    for (const Lock& lock : wiring.locks) {
        const std::string key = lock.name + " key";
        if (const int held = keysHeld(state, lock); held > 0)
            clauses.push_back("holds " + (held == 1 ? "the " + key : countOf(held, key)));
        if (const int owed = state.flags.count(lock.doors) - state.flags.count(lock.keys); owed > 0)
            clauses.push_back(
                fmt::format("owes {}, as `collected` lacks the spent ones", countOf(owed, key)));
    }
    for (const auto& [range, verb] :
         {std::pair{wiring.lockedDoors, "has opened "}, std::pair{wiring.lastingTriggers, "has set "}}) {
        std::vector<PieceIndex> pieces;
        state.flags.forEachSet(range, [&](std::uint32_t flag) { pieces.push_back(wiring.owners[flag]); });
        if (!pieces.empty())
            clauses.push_back(verb + describePieces(world, pieces));
    }
    if (const int shards = shardsTaken(world, state); shards > 0)
        clauses.push_back("has " + countOf(shards, "shard"));
}

void addActors(const World& world, const State& state, const State& plain, Clauses& clauses)
{
    if (state.hearts != plain.hearts)
        clauses.push_back("has " + countOf(state.hearts, "heart"));
    if (state.realm != plain.realm)
        clauses.emplace_back(state.realm == Realm::Mirror ? "is in the Mirror World"
                                                          : "is in the Normal world");
    if (state.active != plain.active)
        clauses.push_back("plays " + proof::describeActor(state.active));
    const auto tiles = [](Unit units) { return formatNumber(std::round(toTiles(units) * 10) / 10); };
    for (const Actor actor : world.actors())
        if (const Point feet = state.actor(actor).feet; feet != plain.actor(actor).feet)
            clauses.push_back(
                fmt::format("{} is at {}, {}", proof::describeActor(actor), tiles(feet.x), tiles(feet.y)));
}

void addMotion(const Snapshot& start, Clauses& clauses)
{
    if (start.tick != 0)
        clauses.push_back(fmt::format("the clock is at tick {}", start.tick));
    for (const auto& [count, noun] : std::initializer_list<std::pair<std::size_t, const char*>>{
             {start.open ? start.open->size() : 0, "open door"},
             {start.lanterns.size(), "moved lantern"},
             {start.ghosts.size(), "ghost"},
             {start.cracks.size(), "cracked tile"}})
        if (count > 0)
            clauses.push_back(countOf(count, noun));
    if (!start.memory.empty())
        clauses.emplace_back("the light has a memory");
    if (start.shadowThrow)
        clauses.emplace_back("a throw is in flight");
}

} // namespace

std::string describeStart(const World& world, const Room& room)
{
    Clauses clauses;
    if (room.start) {
        const State state = firstStateOf(world, room);
        addHoldings(world, state, clauses);
        addActors(world, state, firstStateOf(world, {.from = room.from}), clauses);
        addMotion(*room.start, clauses);
        if (startConflictOf(room))
            clauses.emplace_back("it names another checkpoint than the room's");
        if (const auto misfits = restore(world, *startOf(room)).misfits; !misfits.empty())
            clauses.push_back(misfits.front());
    }
    return clauses.empty() ? "nothing taken or set" : fmt::format("{}", fmt::join(clauses, "; "));
}

std::string describePieces(const World& world, std::span<const PieceIndex> pieces)
{
    constexpr std::size_t kMostNamed = 3;
    Clauses names;
    for (const PieceIndex piece : pieces.first(std::min(pieces.size(), kMostNamed)))
        names.push_back(proof::describePiece(world, piece));
    if (pieces.size() > kMostNamed)
        names.push_back(fmt::format("{} more", pieces.size() - kMostNamed));
    if (names.size() < 2)
        return names.empty() ? "" : names.front();
    return fmt::format("{} and {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

} // namespace weaver
