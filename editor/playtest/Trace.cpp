#include "editor/playtest/Trace.h"

#include "editor/proof/CountActions.h"
#include "shared/sim/Damage.h"
#include "shared/sim/RoomStart.h"
#include "shared/sim/Step.h"

namespace weaver::playtest {
namespace {

constexpr Tick kTicksBetweenStopChecks = 4096;

/// Follows a run into and out of the level's rooms.
class RoomWatch {
public:
    RoomWatch(const World& world, const Replay& replay, const State& state, Trace& trace)
        : m_world(world),
          m_rooms(world.level().properties().rooms),
          m_visits(trace.visits),
          m_checkpoint(state.checkpoint)
    {
        const Room* only = roomNamed(world.level().properties(), replay.room);
        State usual = only != nullptr ? firstStateOf(world, *only) : initialState(world);
        usual.hearts = state.hearts;
        trace.fromTheStart = state == usual;
        m_onlyOne = only != nullptr;
        for (const Room& room : m_rooms)
            if (m_onlyOne ? &room == only : beginsAt(room))
                enter(room, state, 0).whole = trace.fromTheStart;
    }

    /// Call it after each tick.
    void follow(const State& state, Tick tick)
    {
        if (std::exchange(m_checkpoint, state.checkpoint) != state.checkpoint && !m_onlyOne)
            for (const Room& room : m_rooms)
                if (beginsAt(room) && std::ranges::count(m_visits, indexOf(room), &RoomVisit::room) == 0)
                    enter(room, state, tick);
        std::erase_if(m_open, [&](const Open& open) {
            const bool won = outcomeInRoom(m_world, state, open.end) == Outcome::Win;
            if (won)
                m_visits[open.visit].cleared = tick;
            return won;
        });
    }

    void count(const Event& event)
    {
        for (const Open& open : m_open)
            countAction(event, m_visits[open.visit].taken);
    }

    void noteRespawn(const State& state, Tick tick, bool hurt)
    {
        for (const Open& open : m_open) {
            RoomVisit& visit = m_visits[open.visit];
            visit.hurts += hurt ? 1 : 0;
            visit.lastTry = tick;
            visit.atLastTry = state;
        }
    }

private:
    struct Open {
        std::size_t visit = 0;
        RoomEnd end;
    };

    std::size_t indexOf(const Room& room) const { return static_cast<std::size_t>(&room - m_rooms.data()); }

    bool beginsAt(const Room& room) const
    {
        return m_checkpoint == kNoPiece ? room.from == "start" : room.from == m_world.entity(m_checkpoint).id;
    }

    RoomVisit& enter(const Room& room, const State& state, Tick tick)
    {
        m_open.push_back({m_visits.size(), roomEndOf(m_world, room)});
        return m_visits.emplace_back(
            RoomVisit{.room = indexOf(room), .entered = tick, .lastTry = tick, .atLastTry = state});
    }

    const World& m_world;
    std::span<const Room> m_rooms;
    std::vector<RoomVisit>& m_visits;
    std::vector<Open> m_open;
    PieceIndex m_checkpoint;
    bool m_onlyOne = false;
};

/// A stretch of a run in which the player stays near where it began.
struct Stay {
    Tick from = 0;
    Point anchor;
    /// The sum of the offsets from the anchor, over its ticks.
    std::int64_t x = 0;
    std::int64_t y = 0;

    bool takes(Point place)
    {
        const Point offset = place - anchor;
        if (lengthSquared(offset) > lengthSquared({kStallDistance, 0}))
            return false;
        x += offset.x;
        y += offset.y;
        return true;
    }

    Point middleBy(Tick tick) const
    {
        return anchor + Point{static_cast<Unit>(x / (tick - from)), static_cast<Unit>(y / (tick - from))};
    }
};

} // namespace

Trace traceRun(const World& world, const PlayedRun& run, const std::stop_token& stop)
{
    Trace trace;
    Playback playback{world, run.replay};
    const State& state = playback.state();
    RoomWatch rooms{world, run.replay, state, trace};
    const auto inside = [&bounds = world.bounds()](Point place) {
        return Point{std::clamp(place.x, bounds.left, bounds.right - 1),
                     std::clamp(place.y, bounds.top, bounds.bottom - 1)};
    };
    const auto here = [&] { return inside(world.body(state, state.active).centre()); };
    Stay stay{0, here()};
    Actor staying = state.active;
    const auto endStay = [&](Tick tick) {
        if (tick - stay.from >= kStallTicks)
            trace.moments.push_back(
                {MomentKind::Stall, staying, 0, tick, tick - stay.from, stay.middleBy(tick)});
    };

    trace.tiles.push_back(tileAt(here()));
    for (Events events; !playback.finished();) {
        playback.step(events);
        const Tick tick = playback.ticks();
        const Point centre = world.body(state, state.active).centre();
        const Point place = inside(centre);
        if (const Tile tile = tileAt(place); place == centre && tile != trace.tiles.back())
            trace.tiles.push_back(tile);
        if (!stay.takes(place)) {
            endStay(tick);
            stay = {tick, place};
        }
        staying = state.active;
        for (const Event& event : events) {
            rooms.count(event);
            if (event.kind != EventKind::Hurt)
                continue;
            const bool hurt = !isAskedRespawn(world, event);
            trace.moments.push_back({hurt ? MomentKind::Hurt : MomentKind::Retry, event.actor, 0, tick, 1,
                                     inside(event.place), event.piece});
            rooms.noteRespawn(state, tick, hurt);
        }
        rooms.follow(state, tick);
        if (tick % kTicksBetweenStopChecks == 0 && stop.stop_requested())
            break;
    }
    endStay(playback.ticks());

    trace.result = playback.result();
    if (trace.result.outcome == Outcome::Running && run.end != RunEnd::Cut)
        trace.moments.push_back({run.end == RunEnd::Restarted ? MomentKind::Retry : MomentKind::GiveUp,
                                 state.active, 0, playback.ticks(), 0, here()});
    std::ranges::sort(trace.tiles);
    trace.tiles.erase(std::ranges::unique(trace.tiles).begin(), trace.tiles.end());
    return trace;
}

} // namespace weaver::playtest
