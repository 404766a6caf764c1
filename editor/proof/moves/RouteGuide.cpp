#include "editor/proof/moves/RouteGuide.h"

#include "shared/sim/Tracks.h"

namespace weaver::proof {
namespace {

constexpr Tick kShortestLeg = 24;
/// Of a route that is longer, only the beginning is used.
constexpr Tick kLongestGuide = 30 * 60 * kTicksPerSecond;
constexpr int kTriesALeg = 4;
constexpr Unit kJoiningDistance = 3 * kUnitsPerTile;
constexpr Unit kMostDrift = kUnitsPerTile / 2;

/// Reads from a recording's tracks who was active at each tick, and where.
class ActiveTrack {
public:
    explicit ActiveTrack(const Replay& route) : m_active(route.tracks, kActiveField)
    {
        for (const Actor actor : kAllActors)
            m_feet[indexOf(actor)] = {{route.tracks, xFieldOf(actor)}, {route.tracks, yFieldOf(actor)}};
    }

    /// None once the tracks end, or if they are faulty.
    std::optional<std::pair<Actor, Point>> next(const World& world)
    {
        const std::int32_t active = m_active.ended() ? -1 : m_active.next();
        const Box near = world.bounds().grown(world.bounds().width() + world.bounds().height());
        std::optional<std::pair<Actor, Point>> found;
        for (const Actor actor : kAllActors) {
            auto& [x, y] = m_feet[indexOf(actor)];
            if (x.ended() || y.ended())
                continue;
            const Point feet{x.next(), y.next()};
            if (std::cmp_equal(active, indexOf(actor)) && near.overlaps({feet.x, feet.y, feet.x, feet.y}))
                found = {actor, feet};
        }
        return found;
    }

private:
    TrackCursor m_active;
    std::array<std::pair<TrackCursor, TrackCursor>, kActorCount> m_feet;
};

} // namespace

RouteGuide::RouteGuide(const World& world, std::span<const Replay* const> routes)
{
    for (const Replay* route : routes) {
        const std::size_t first = m_legs.size();
        addLegs(world, *route);
        if (m_legs.size() > first) {
            m_firstLegs.push_back(first);
            m_legs.back().isLast = true;
        }
    }
}

void RouteGuide::addLegs(const World& world, const Replay& route)
{
    ActiveTrack track{route};
    std::pair<Actor, Point> last;
    Input held;
    Tick level = 0;
    Tick played = 0;
    for (const InputRun& run : route.inputs) {
        for (Tick tick = 0; tick < run.ticks; ++tick) {
            const auto now = track.next(world);
            if (!now || ++played > kLongestGuide)
                return;
            // A leg begins on a floor, with no key down that fires on its press.
            const bool isFirst = played == 1;
            level = !isFirst && last.first == now->first && last.second.y == now->second.y ? level + 1 : 0;
            if (isFirst || (level > 2 && held.without({Button::Left, Button::Right}).empty() &&
                            std::ssize(m_legs.back().inputs) >= kShortestLeg))
                m_legs.push_back({{},
                                  now->first,
                                  now->second,
                                  isFirst ? 0 : sign(now->second.x - last.second.x),
                                  kTriesALeg});
            held = run.input;
            m_legs.back().inputs.push_back(held);
            last = *now;
        }
    }
}

bool RouteGuide::beginsAt(const Leg& leg, const State& state)
{
    const Point drift = state.actor(state.active).feet - leg.feet;
    return state.active == leg.actor && std::max(std::abs(drift.x), std::abs(drift.y)) <= kMostDrift;
}

void RouteGuide::follow(std::size_t route, const State& start, const Advance& advance)
{
    if (beginsAt(m_legs[m_firstLegs[route]], start))
        followFrom(m_firstLegs[route], {}, kTriesALeg, advance);
}

void RouteGuide::join(const State& state, const Advance& advance)
{
    const Point feet = state.actor(state.active).feet;
    const auto near = std::ranges::find_if(m_legs, [&](const Leg& leg) {
        const Unit way = leg.feet.x - feet.x;
        return leg.triesLeft > 0 && leg.actor == state.active && leg.feet.y == feet.y &&
               std::abs(way) <= kJoiningDistance && way * leg.direction >= 0;
    });
    if (near == m_legs.end())
        return;
    --near->triesLeft;
    followFrom(static_cast<std::size_t>(near - m_legs.begin()),
               {.aim = near->feet, .runsOn = near->direction != 0}, 1, advance);
}

void RouteGuide::followFrom(std::size_t first, Move approach, int cost, const Advance& advance)
{
    for (std::size_t index = first;; ++index) {
        Move move = std::exchange(approach, {});
        move.steering = Steering::Exact;
        move.script = m_legs[index].inputs;
        const Run* run = advance(move);
        if (run == nullptr || m_legs[index].isLast || !beginsAt(m_legs[index + 1], run->state))
            return;
        m_legs[index].triesLeft -= cost;
    }
}

} // namespace weaver::proof
