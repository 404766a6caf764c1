#include "editor/proof/RoomEntries.h"

#include "editor/proof/explain/Explanation.h"
#include "shared/level/PieceNames.h"
#include "shared/level/RoomAreas.h"
#include "shared/sim/Pickups.h"
#include "shared/sim/Playback.h"
#include "shared/sim/RoomStart.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver {
namespace {

/// A state at the level's start, with an actor at the current checkpoint, or with one in a jump over it.
struct RoomEntry {
    State state;
    bool allThere = false;
    /// For a jump, the one room that it enters. The active actor counts as being at the checkpoint.
    const Room* jumpedInto = nullptr;
};

using RoomEntries = std::vector<RoomEntry>;

/// A room with an area, whose checkpoint nobody has touched yet.
struct UnenteredRoom {
    const Room* room = nullptr;
    PieceIndex checkpoint = kNoPiece;
    /// The last state in which the active actor was over the checkpoint.
    std::optional<State> over;
};

/// Whether the state has a key, a lock or a trigger of the room's area that the earlier one lacks.
bool gainedInRoom(const World& world, const Room& room, const State& earlier, const State& state)
{
    const Wiring& wiring = world.wiring();
    bool gained = false;
    state.flags.forEachSet(wiring.lasting(), [&](std::uint32_t flag) {
        if (earlier.flags.test(flag))
            return;
        const Piece& piece = world.piece(wiring.owners[flag]);
        const Room* around = roomAround(world.level().properties(), piece.box);
        gained =
            gained || (piece.type != EntityType::Shard && around != nullptr && around->name == room.name);
    });
    return gained;
}

bool isOverCheckpoint(const World& world, const UnenteredRoom& unentered, const State& state)
{
    const Box body = world.body(state, state.active);
    if (!body.sharesColumns(world.piece(unentered.checkpoint).box))
        return false;
    const Room* around = roomAround(world.level().properties(), body);
    return around != nullptr && (around->name == unentered.room->name || around->to == unentered.room->from);
}

/// The start, and then an entry for each visit to a checkpoint at which something is new. A jump over a
/// checkpoint is an entry too, if a piece of its room is used before anyone touches it: that touch comes too
/// late, as part of the room is solved by then. Empty unless the route wins.
RoomEntries entriesOf(const World& world, const Replay& route, const std::stop_token& stop)
{
    constexpr std::size_t kMostEntries = 10'000;
    std::vector<UnenteredRoom> unentered;
    for (const Room& room : world.level().properties().rooms)
        if (const PieceIndex checkpoint = world.pieceWithId(room.from); room.area && checkpoint != kNoPiece)
            unentered.push_back({&room, checkpoint});

    const Replay fresh{.inputs = route.inputs};
    Playback playback{world, fresh};
    const State& state = playback.state();
    const BitRange lasting = world.wiring().lasting();
    RoomEntries entries{{state}};
    std::size_t lastVisit = 0;
    for (Events events; !playback.finished() && !stop.stop_requested();) {
        playback.step(events);
        for (UnenteredRoom& one : unentered) {
            if (one.over && gainedInRoom(world, *one.room, *one.over, state)) {
                one.over->checkpoint = std::exchange(one.checkpoint, kNoPiece);
                one.over->checkpointRealm = one.over->realm;
                entries.push_back({.state = *one.over, .jumpedInto = one.room});
            } else if (state.checkpoint == one.checkpoint) {
                one.checkpoint = kNoPiece;
            } else if (isOverCheckpoint(world, one, state)) {
                one.over = state;
            }
        }
        std::erase_if(unentered, [](const UnenteredRoom& one) { return one.checkpoint == kNoPiece; });

        const auto there = std::ranges::count_if(
            world.actors(), [&](Actor actor) { return hasArrived(world, state, actor, state.checkpoint); });
        if (there == 0 || entries.size() >= kMostEntries)
            continue;
        const bool allThere = there == std::ssize(world.actors());
        const RoomEntry& last = entries[lastVisit];
        if (state.checkpoint != last.state.checkpoint || (allThere && !last.allThere) ||
            state.flags.count(lasting) != last.state.flags.count(lasting)) {
            lastVisit = entries.size();
            entries.push_back({state, allThere});
        }
    }
    return state.outcome == Outcome::Win ? entries : RoomEntries{};
}

bool entersRoom(const World& world, const RoomEntry& entry, const Room& room)
{
    if (entry.jumpedInto != nullptr)
        return entry.jumpedInto->name == room.name;
    const PieceIndex checkpoint = entry.state.checkpoint;
    return room.from == (checkpoint == kNoPiece ? "start" : world.entity(checkpoint).id);
}

/// Whether a room that ends where this one begins has every actor arrive there.
bool beginsWithAll(const World& world, const Room& room)
{
    return std::ranges::any_of(world.level().properties().rooms, [&](const Room& other) {
        return other.to == room.from && other.arrive == Arrive::All;
    });
}

/// Null if there is none. Several rooms may begin at one checkpoint, so the rooms are followed in their
/// order.
const RoomEntry* entryInto(const World& world, const Room& room, const RoomEntries& entries)
{
    const auto next = [&](RoomEntries::const_iterator from, const Room& into) {
        return std::find_if(from, entries.end(),
                            [&](const RoomEntry& entry) { return entersRoom(world, entry, into); });
    };
    auto from = entries.begin();
    for (const Room& earlier : world.level().properties().rooms) {
        if (earlier.name == room.name)
            break;
        if (const auto entry = next(from, earlier); entry != entries.end())
            from = entry + 1;
    }
    auto entry = next(from, room);
    if (entry == entries.end())
        entry = next(entries.begin(), room);
    if (beginsWithAll(world, room))
        for (auto later = entry; later != entries.end() && entersRoom(world, *later, room); ++later)
            if (later->allThere || later->jumpedInto != nullptr)
                return &*later;
    return entry != entries.end() ? &*entry : nullptr;
}

/// The parts of the state that last, and that differ from a respawn at the room's checkpoint.
Snapshot lastingPartOf(const World& world, const Room& room, const RoomEntry& entry)
{
    const State& state = entry.state;
    const Snapshot whole = takeSnapshot(world, state);
    const State plain = firstStateOf(world, {.from = room.from});
    Snapshot start{.unlocked = whole.unlocked, .switched = whole.switched};
    std::ranges::copy_if(whole.collected, std::back_inserter(start.collected), [&](const std::string& id) {
        return world.level().find(id)->type == EntityType::Key;
    });
    if (state.hearts != plain.hearts)
        start.hearts = whole.hearts;
    if (state.active != plain.active)
        start.active = state.active;
    if (state.checkpointRealm != plain.checkpointRealm)
        start.checkpointRealm = state.checkpointRealm;
    if (state.realm != plain.realm || start.checkpointRealm)
        start.realm = state.realm;
    if (!beginsWithAll(world, room))
        for (const Actor actor : world.actors())
            if ((entry.jumpedInto == nullptr || actor != state.active) &&
                !hasArrived(world, state, actor, state.checkpoint))
                start.actors[world.entity(world.pieceOf(actor)).id] = state.actor(actor);
    return start;
}

/// Keys of one lock are alike, and shards open nothing.
std::vector<PieceIndex> piecesLacking(const World& world, const State& stated, const State& real)
{
    const Wiring& wiring = world.wiring();
    std::vector<PieceIndex> lacking;
    const auto addEach = [&](BitRange range, int most, bool evenIfTaken) {
        stated.flags.forEachSet(range, [&](std::uint32_t flag) {
            if ((evenIfTaken || !real.flags.test(flag)) && most-- > 0)
                lacking.push_back(wiring.owners[flag]);
        });
    };
    for (const Lock& lock : wiring.locks)
        addEach(lock.keys, keysHeld(stated, lock) - keysHeld(real, lock), true);
    for (const BitRange range : {wiring.lockedDoors, wiring.lastingTriggers})
        addEach(range, range.size(), false);
    return lacking;
}

} // namespace

Result<Snapshot> startFromRoutes(const World& world, const Room& room, std::span<const Replay* const> routes,
                                 const std::stop_token& stop)
{
    if (room.from == "start")
        return Snapshot{};
    const PieceIndex checkpoint = world.pieceWithId(room.from);
    if (checkpoint == kNoPiece || world.piece(checkpoint).type != EntityType::Checkpoint)
        return fail({describeMissing("checkpoint", room.from, "from")});
    bool anyWins = false;
    for (const Replay* route : routes) {
        const RoomEntries entries = entriesOf(world, *route, stop);
        anyWins = anyWins || !entries.empty();
        if (const RoomEntry* entry = entryInto(world, room, entries))
            return lastingPartOf(world, room, *entry);
    }
    if (!anyWins)
        return fail({"no win of the level is known"});
    return fail({fmt::format("the level's route never touches {}; keep a win that does",
                             proof::describePiece(world, checkpoint))});
}

std::vector<UnmetStart> findUnmetStarts(const World& world, std::span<const Replay* const> routes,
                                        const std::stop_token& stop)
{
    const std::vector<Room>& rooms = world.level().properties().rooms;
    if (std::ranges::none_of(rooms, [](const Room& room) { return room.start.has_value(); }))
        return {};
    RoomEntries entries;
    for (const Replay* route : routes)
        std::ranges::move(entriesOf(world, *route, stop), std::back_inserter(entries));

    std::vector<UnmetStart> unmet;
    for (const Room& room : rooms) {
        if (!room.start || entries.empty() || startFaultOf(world, room))
            continue;
        const State stated = firstStateOf(world, room);
        // A start that gives nothing is met by any arrival, whether or not one is known.
        if (piecesLacking(world, stated, entries.front().state).empty())
            continue;
        std::optional<std::vector<PieceIndex>> least;
        for (const RoomEntry& entry : entries)
            if (entersRoom(world, entry, room))
                if (auto lacking = piecesLacking(world, stated, entry.state);
                    !least || lacking.size() < least->size())
                    least = std::move(lacking);
        if (!least || !least->empty())
            unmet.push_back({room, least.value_or(std::vector<PieceIndex>{})});
    }
    return unmet;
}

} // namespace weaver
