#include "game/flow/hints/Routes.h"

#include "shared/sim/RoomStart.h"

namespace weaver {
namespace {

/// The ticks after which the replay has won the room. A win of the whole level need not gather the actors, so
/// only a replay of the room itself is held to its `arrive`.
std::optional<Tick> ticksToWin(const World& world, const Replay& replay, const Room* room)
{
    RoomEnd end = room != nullptr ? roomEndOf(world, *room) : RoomEnd{};
    if (replay.room.empty())
        end.arrive = Arrive::Any;
    Events events;
    for (Playback playback{world, replay}; !playback.finished();) {
        playback.step(events);
        if (outcomeInRoom(world, playback.state(), end) == Outcome::Win)
            return playback.ticks();
    }
    return std::nullopt;
}

std::vector<InputRun> inputsBetween(const Replay& replay, Tick from, Tick to)
{
    Replay part;
    for (Tick tick = 0; const InputRun& run : replay.inputs) {
        if (const Tick ticks = std::min(to, tick + run.ticks) - std::max(from, tick); ticks > 0)
            part.append(run.input, ticks);
        tick += run.ticks;
    }
    return std::move(part.inputs);
}

/// Whether `state` has a key, a lock or a switch that `own` lacks.
bool hasMore(const World& world, const State& state, const State& own)
{
    bool more = false;
    state.flags.forEachSet({world.wiring().keys.first, world.wiring().lasting().end},
                           [&](std::uint32_t flag) { more = more || !own.flags.test(flag); });
    return more;
}

/// The places and the clock of `state`, with all that the player has gained and nothing else.
Snapshot withGainsOf(const World& world, const State& state, const State& own)
{
    Snapshot start = takeSnapshot(world, state);
    Snapshot gained = takeSnapshot(world, own);
    if (start.switched != gained.switched)
        start.open.reset();
    start.hearts = gained.hearts;
    start.checkpoint = std::move(gained.checkpoint);
    start.checkpointRealm = gained.checkpointRealm;
    start.collected = std::move(gained.collected);
    start.unlocked = std::move(gained.unlocked);
    start.switched = std::move(gained.switched);
    return start;
}

} // namespace

bool winsRoom(const World& world, const Replay& replay, const Room* room)
{
    return ticksToWin(world, replay, room).has_value();
}

Routes::Routes(const World& world, const std::vector<Replay>& replays) : m_world(&world)
{
    for (const Replay& replay : replays) {
        // One that began elsewhere than its room does would skip a part of it.
        Route route{{.inputs = replay.inputs, .room = replay.room},
                    roomNamed(world.level().properties(), replay.room)};
        Playback playback{world, route.replay};
        const State& state = playback.state();
        route.entries.push_back({0, state});
        const auto isAtCheckpoint = [&](const Entry& entry) {
            return entry.state.checkpoint == state.checkpoint;
        };
        for (Events events; !playback.finished();) {
            playback.step(events);
            if (std::ranges::none_of(route.entries, isAtCheckpoint))
                route.entries.push_back({playback.ticks(), state});
        }
        route.isWhole = !startOf(world, route.replay) && state.outcome == Outcome::Win;
        if (const ReplayResult result = playback.result();
            result.outcome == Outcome::Win && result.misfits.empty())
            m_routes.push_back(std::move(route));
    }
}

const Room* Routes::roomBeginningAt(PieceIndex checkpoint) const
{
    const std::vector<Room>& rooms = m_world->level().properties().rooms;
    const auto room = std::ranges::find(
        rooms, checkpoint == kNoPiece ? "start" : m_world->entity(checkpoint).id, &Room::from);
    return room != rooms.end() ? &*room : nullptr;
}

const Room* Routes::roomAfter(PieceIndex checkpoint) const
{
    if (const Room* room = roomBeginningAt(checkpoint))
        return room;
    // It is on the way through a room, or where a room ends and none begins.
    for (const Route& route : m_routes) {
        const Room* room = nullptr;
        for (const Entry& entry : route.entries) {
            if (const Room* next = roomBeginningAt(entry.state.checkpoint))
                room = next;
            else if (room != nullptr && entry.state.checkpoint == roomEndOf(*m_world, *room).checkpoint)
                room = nullptr;
            if (entry.state.checkpoint == checkpoint)
                return room;
        }
    }
    const std::vector<Room>& rooms = m_world->level().properties().rooms;
    return rooms.size() == 1 && rooms.front().to == "goal" ? &rooms.front() : nullptr;
}

std::optional<Replay> Routes::cut(const Route& route, const Entry& entry, const Room* room,
                                  const State* own) const
{
    Replay part{.inputs = inputsBetween(route.replay, entry.tick, route.replay.length()),
                .start = own != nullptr ? withGainsOf(*m_world, entry.state, *own)
                                        : takeSnapshot(*m_world, entry.state),
                .room = route.room == room ? route.replay.room : ""};
    const std::optional<Tick> ticks = ticksToWin(*m_world, part, room);
    if (!ticks)
        return std::nullopt;
    part.inputs = inputsBetween(part, 0, *ticks);
    return part;
}

std::optional<RoomRoute> Routes::routeFor(const State& own, const Room* standing) const
{
    // Rooms are listed in the order of play. One who steps back into a room that is won is still stuck in the
    // later one.
    const Room* const due = roomAfter(own.checkpoint);
    const bool isWon = standing != nullptr && own.checkpoint != kNoPiece &&
                       roomEndOf(*m_world, *standing).checkpoint == own.checkpoint;
    const Room* const room =
        standing == nullptr || isWon || (due != nullptr && standing < due) ? due : standing;
    const PieceIndex from =
        room != nullptr && room->from != "start" ? m_world->pieceWithId(room->from) : kNoPiece;
    const bool isAhead = room != due && from != kNoPiece && from != own.checkpoint;

    std::vector<const Route*> routes;
    for (const Route& route : m_routes)
        if (route.isWhole || (room != nullptr && route.room == room))
            routes.push_back(&route);
    std::ranges::stable_partition(routes, [&](const Route* route) { return route->room == room; });
    const auto entryAt = [](const Route& route, PieceIndex checkpoint) -> const Entry* {
        const auto found = std::ranges::find_if(
            route.entries, [&](const Entry& entry) { return entry.state.checkpoint == checkpoint; });
        return found != route.entries.end() ? &*found : nullptr;
    };

    for (const Route* route : routes) {
        const Entry* first = entryAt(*route, from);
        if (isAhead || first == nullptr)
            continue;
        // The guide skips what lies before the player's checkpoint, unless a ghost or the memory needs it.
        if (const Entry* last = entryAt(*route, own.checkpoint);
            last != nullptr && last->tick > first->tick + tuning::kMemoryTicks && last->state.ghosts.empty())
            if (std::optional<Replay> part = cut(*route, *last, room, &own))
                return RoomRoute{room, {std::move(*part), true}};
        if (std::optional<Replay> part = cut(*route, *first, room, &own))
            return RoomRoute{room, {std::move(*part), true}};
    }
    for (const Route* route : routes) {
        const Entry* first = entryAt(*route, from);
        if (!isAhead && route->isWhole && (first == nullptr || hasMore(*m_world, first->state, own)))
            if (std::optional<Replay> part = cut(*route, route->entries.front(), room, &own))
                return RoomRoute{room, {std::move(*part), true}, first != nullptr};
    }
    for (const Route* route : routes) {
        const Entry* first = entryAt(*route, from);
        if (std::optional<Replay> part =
                cut(*route, first != nullptr ? *first : route->entries.front(), room, nullptr))
            return RoomRoute{room, {std::move(*part), false}, false, isAhead};
    }
    return std::nullopt;
}

} // namespace weaver
