#include "editor/proof/explain/WaySearch.h"

#include <queue>

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace weaver::proof {
namespace {

// Prices, as lengths of a miss. A designer puts a door on the way, and a wall beside it.
constexpr std::int64_t kObstaclePrice = std::int64_t{2} * kUnitsPerTile;
constexpr std::int64_t kShutDoorPrice = kUnitsPerTile;
constexpr std::int64_t kUnusedDoorPrice = std::int64_t{4} * kUnitsPerTile;
constexpr std::int64_t kSpecialBarrierPrice = std::int64_t{4} * kUnitsPerTile;
constexpr std::int64_t kWallPrice = std::int64_t{7} * kUnitsPerTile;
constexpr std::int64_t kOutsidePrice = std::int64_t{4} * kUnitsPerTile;
/// A throw is meant to be made from a floor, where there is one.
constexpr std::int64_t kThrowInFlightPrice = std::int64_t{2} * kUnitsPerTile;
constexpr std::int64_t kFloorPrice = std::int64_t{12} * kUnitsPerTile;
constexpr std::int64_t kDeadlyFloorPrice = std::int64_t{20} * kUnitsPerTile;
/// Of two similar misses, the shorter jump is the one that a designer has in mind.
constexpr Unit kJumpLengthShare = 5;
/// Of two that are alike, it is the one on the side that the actor comes from.
constexpr Unit kTieShare = 4096;
/// A way's length must count for far less than its misses, or the best attempt would be the nearest one.
constexpr Unit kWayLengthShare = 64;
constexpr std::size_t kMostFlightsInASpan = 32;
constexpr std::uint32_t kNoIndex = std::numeric_limits<std::uint32_t>::max();

/// Dijkstra's search over flights. A flight is a jump that has come as far as some span.
class WaySearch {
public:
    WaySearch(const SpanGraph& graph, const ReachableSet* reached, std::span<const PieceIndex> targets,
              const WayLimits& limits)
        : m_graph(graph),
          m_space(graph.space()),
          m_arc(m_space.arc()),
          m_reached(reached),
          m_limits(limits),
          m_flies(reached != nullptr && reached->mayBeCarried(graph.actor())),
          m_startColumn(graph.model().problem().start().actor(graph.actor()).feet.x),
          m_passed(graph.spans().size()),
          m_isSettled(graph.stands().size()),
          m_isStart(graph.stands().size()),
          m_ways(targets.size())
    {
        for (std::uint32_t index = 0; index < targets.size(); ++index)
            m_targets.emplace(targets[index], index);
    }

    Ways run(std::span<const StandIndex> starts, Budget& budget)
    {
        for (const StandIndex start : starts) {
            m_isStart[start] = true;
            standOn({.paid = m_graph.stands()[start].isDeadly ? kDeadlyFloorPrice : 0, .start = start},
                    start);
        }
        std::int64_t paid = 0;
        for (std::size_t left = m_targets.size(); left > 0 && !m_open.empty();) {
            if (!budget.spend(std::ssize(m_flights) - std::exchange(paid, std::ssize(m_flights)) + 1))
                break;
            const auto [cost, time, index] = m_open.top();
            m_open.pop();
            const Flight& flight = m_flights[index];
            if (flight.target == kNoIndex) {
                if (settle(flight))
                    expand(flight);
            } else if (std::optional<Way>& way = m_ways[flight.target]; !way) {
                way = {cost, flight.start, std::nullopt, flight.obstacles, flight.door};
                if (flight.first != kNoIndex)
                    way->first = m_hops[flight.first];
                --left;
            }
        }
        return std::move(m_ways);
    }

private:
    struct Flight {
        /// For the way up to its take-off.
        std::int64_t paid = 0;
        StandIndex start = kNoStand;
        std::uint32_t first = kNoIndex;
        int obstacles = 0;
        Unit worstMiss = 0;
        PieceIndex door = kNoPiece;

        /// `hop.to.x` is where it entered the span.
        Hop hop;
        SpanIndex span = kNoSpan;
        /// It is no higher than a jump from row `high` that has run for the distance `time`.
        Unit high = 0;
        Unit time = 0;
        /// It has not left its stand, and may take off anywhere on it.
        bool isStanding = false;
        /// Set once it has come to that one of the targets.
        std::uint32_t target = kNoIndex;

        Unit miss() const { return hop.tooHigh + hop.tooFar; }
        /// A level that was made for a larger jump misses everywhere, and that must not make a wall seem
        /// cheaper. So from the third obstacle on, only a new worst miss counts.
        std::int64_t price() const
        {
            return obstacles < 2 ? kObstaclePrice + miss() + time / kJumpLengthShare
                                 : kObstaclePrice / 8 + std::max(0, miss() - worstMiss);
        }

        std::int64_t cost() const { return paid + (miss() > 0 ? price() : 0); }
    };

    void push(const Flight& flight)
    {
        if (flight.target == kNoIndex && !flight.isStanding && isDominated(flight))
            return;
        m_open.emplace(flight.cost(), flight.time, m_flights.size());
        m_flights.push_back(flight);
    }

    /// Begins a new flight at that place.
    void restart(Flight& flight, SpanIndex span, Point feet) const
    {
        flight.hop = {.from = feet, .to = feet};
        flight.span = span;
        flight.high = m_flies ? 0 : feet.y;
        flight.time = 0;
        flight.isStanding = false;
    }

    void standOn(Flight flight, StandIndex index)
    {
        const Stand& stand = m_graph.stands()[index];
        restart(flight, stand.span, {m_graph.spans()[stand.span].box.centre().x, stand.high});
        flight.hop.takeOff = index;
        flight.isStanding = true;
        push(flight);
    }

    bool isDominated(const Flight& flight) const
    {
        const std::vector<const Flight*>& passed = m_passed[flight.span];
        return passed.size() >= kMostFlightsInASpan || std::ranges::any_of(passed, [&](const Flight* other) {
                   const Unit across =
                       other->isStanding || m_flies ? 0 : std::abs(other->hop.to.x - flight.hop.to.x);
                   return other->paid <= flight.paid && other->high <= flight.high &&
                          other->time + across <= flight.time;
               });
    }

    /// Returns whether it can lead to anything that the flights before it do not.
    bool settle(const Flight& flight)
    {
        if (flight.isStanding ? m_isSettled[flight.hop.takeOff] : isDominated(flight))
            return false;
        if (flight.isStanding)
            m_isSettled[flight.hop.takeOff] = true;
        m_passed[flight.span].push_back(&flight);
        return true;
    }

    /// The flight, when it has gone on within its span to that column, and is no lower than that row.
    Flight flownTo(Flight flight, Point place) const
    {
        Hop& hop = flight.hop;
        if (std::exchange(flight.isStanding, false)) {
            const Box& slab = m_graph.spans()[flight.span].box;
            hop.from.x = hop.to.x = std::clamp(place.x, slab.left, slab.right - 1);
            hop.hasGrace = place.x == hop.from.x || m_graph.spanAt({place.x, hop.from.y}) != kNoSpan;
        }
        const Unit across = std::abs(place.x - hop.to.x);
        hop.to = place;
        if (m_flies)
            return flight;
        flight.time += across;
        const Unit up = flight.high - place.y;
        const Unit tooHigh = std::max(0, up - m_arc.rise());
        const Unit tooFar = std::max(0, flight.time - longestJump(m_arc, up - tooHigh, hop.hasGrace));
        if (tooHigh + tooFar > flight.miss()) {
            hop.tooHigh = tooHigh;
            hop.tooFar = tooFar;
            hop.worst = place;
        }
        return flight;
    }

    /// A flight that has come down to pass under something cannot spend that height again.
    void passUnder(Flight& flight, const Span& span) const
    {
        const Unit roof = span.box.top;
        if (m_flies || span.opensAbove || roof <= flight.high - m_arc.rise())
            return;
        Hop& hop = flight.hop;
        if (!hop.ceiling || roof > hop.ceiling->y)
            hop.ceiling = Point{hop.to.x, roof};
        const int ticks = flight.time / m_arc.run() - m_arc.graceTicks();
        if (ticks < m_arc.apex() && roof <= hop.from.y)
            return;
        flight.time = std::max(flight.time, m_arc.apex() * m_arc.run());
        flight.high = static_cast<Unit>(
            std::max<std::int64_t>(flight.high, roof - m_arc.depthAfter(std::max(ticks, m_arc.apex()))));
    }

    Unit tieBreakAt(Point place) const { return std::abs(place.x - m_startColumn) / kTieShare; }

    void recordFirst(Flight& flight)
    {
        if (flight.first != kNoIndex)
            return;
        flight.first = static_cast<std::uint32_t>(m_hops.size());
        m_hops.push_back(flight.hop);
    }

    /// Pays for a flight that ends. One that leaves what is reached is an obstacle, even if its arc would do.
    void finish(Flight& flight)
    {
        const bool leaves = m_reached != nullptr && flight.first == kNoIndex;
        if (flight.miss() > 0 || leaves) {
            flight.paid += flight.price() + tieBreakAt(flight.hop.from);
            ++flight.obstacles;
            flight.worstMiss = std::max(flight.worstMiss, flight.miss());
            recordFirst(flight);
        }
        if (m_reached == nullptr)
            flight.paid += flight.time / kWayLengthShare;
        flight.hop.tooHigh = flight.hop.tooFar = 0;
    }

    bool wasEntered(const Span& span) const
    {
        for (CellIndex cell = span.firstCell; cell < span.endCell; ++cell)
            if (m_reached->highestRowIn(m_graph.actor(), cell) != kFarOut)
                return true;
        return false;
    }

    /// For a door that the reached set does not get through. Returns false if it is barred.
    bool passDoor(Flight& flight, PieceIndex door, bool isAtTheEdge)
    {
        const std::uint32_t flag = m_graph.world().piece(door).flag;
        if (std::ranges::count(m_limits.barredDoors, flag) > 0)
            return false;
        if (flight.first == kNoIndex && flight.miss() == 0 && isAtTheEdge) {
            flight.paid += m_reached->isOpenFor(flag, m_graph.actor()) ? kUnusedDoorPrice : kShutDoorPrice;
            flight.hop.door = door;
            recordFirst(flight);
        }
        return true;
    }

    void enter(Flight flight, SpanIndex index)
    {
        const Span& from = m_graph.spans()[std::exchange(flight.span, index)];
        const Span& span = m_graph.spans()[index];
        if (span.door != kNoPiece && m_reached != nullptr && !wasEntered(span) &&
            !passDoor(flight, span.door, wasEntered(from)))
            return;
        if (flight.door == kNoPiece)
            flight.door = span.door;
        passUnder(flight, span);
        push(flight);
    }

    void land(const Flight& flight, StandIndex index)
    {
        const Stand& stand = m_graph.stands()[index];
        if (m_isSettled[index] || m_isStart[index] || stand.isDeadly)
            return;
        Flight landed = flownTo(flight, {flight.hop.to.x, stand.low});
        landed.hop.landing = index;
        finish(landed);
        if (m_reached == nullptr)
            landed.paid += m_graph.spans()[stand.span].box.width() / kWayLengthShare;
        standOn(landed, index);
    }

    void touch(const Flight& flight, const Cell& cell, const Zone& zone)
    {
        const bool counts = zone.kind == ZoneKind::Touch || (zone.kind == ZoneKind::Firing &&
                                                             m_graph.model().problem().allows(Action::Throw));
        const auto target = counts ? m_targets.find(zone.piece) : m_targets.end();
        if (target == m_targets.end() || m_ways[target->second])
            return;
        Flight touching = flownTo(flight, {flight.hop.to.x, cell.floorRow()});
        for (const std::uint32_t flag : zone.doors.flags)
            if (flag != DoorPair::kNone && m_reached != nullptr &&
                !m_reached->isOpenFor(flag, m_graph.actor()) &&
                !passDoor(touching, m_graph.world().wiring().owners[flag],
                          wasEntered(m_graph.spans()[flight.span])))
                return;
        if (zone.kind == ZoneKind::Firing && touching.miss() > 0)
            touching.paid += kThrowInFlightPrice;
        finish(touching);
        touching.target = target->second;
        push(touching);
    }

    std::int64_t priceOf(const Tunnel& tunnel) const
    {
        const Point way = tunnel.out - tunnel.in;
        if (way.x == 0)
            return kFloorPrice + std::int64_t{2} * std::abs(way.y);
        if (tunnel.barrier == kNoPiece || m_graph.world().piece(tunnel.barrier).has(trait::kSolidToShadow))
            return kWallPrice + std::abs(way.x);
        return kSpecialBarrierPrice + std::abs(way.x);
    }

    void dig(const Flight& flight, const Tunnel& tunnel)
    {
        Flight digging = flownTo(flight, tunnel.in);
        digging.paid = digging.cost() + kObstaclePrice + priceOf(tunnel) + tieBreakAt(tunnel.in);
        if (!m_graph.world().bounds().overlaps(pointAt(tunnel.out - Point{0, 1})))
            digging.paid += kOutsidePrice;
        ++digging.obstacles;
        digging.hop = {.from = tunnel.in, .to = tunnel.out, .takeOff = flight.hop.takeOff, .isTunnel = true};
        recordFirst(digging);
        restart(digging, flight.span, tunnel.out);
        enter(digging, tunnel.to);
    }

    void expand(const Flight& flight)
    {
        const Span& span = m_graph.spans()[flight.span];
        for (StandIndex stand = span.firstStand; stand < span.endStand; ++stand)
            land(flight, stand);
        for (CellIndex index = span.firstCell; index < span.endCell; ++index)
            for (const std::uint32_t zone : m_space.zonesOn(m_space.cell(index)))
                touch(flight, m_space.cell(index), m_space.zone(zone));
        for (const SpanIndex index : span.beside) {
            const Box& box = m_graph.spans()[index].box;
            enter(flownTo(flight, {box.left < span.box.left ? box.right - 1 : box.left,
                                   std::min(box.bottom, span.box.bottom) - 1}),
                  index);
        }
        if (span.opensAbove)
            enter(flownTo(flight, {flight.hop.to.x, span.box.top - 1}), flight.span - 1);
        if (span.opensBelow)
            enter(flownTo(flight, {flight.hop.to.x, m_graph.spans()[flight.span + 1].box.bottom - 1}),
                  flight.span + 1);
        if (m_limits.mayDig)
            for (const Tunnel& tunnel : span.tunnels)
                dig(flight, tunnel);
    }

    const SpanGraph& m_graph;
    const ConfigSpace& m_space;
    const Arc& m_arc;
    /// Null if the search sets out from given stands.
    const ReachableSet* m_reached;
    /// The index of each in `m_ways`.
    std::unordered_map<PieceIndex, std::uint32_t> m_targets;
    WayLimits m_limits;
    /// Ghosts may carry the actor anywhere, so no jump misses.
    bool m_flies;
    Unit m_startColumn;

    std::deque<Flight> m_flights;
    std::vector<Hop> m_hops;
    using Entry = std::tuple<std::int64_t, Unit, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_open;
    /// By span.
    std::vector<std::vector<const Flight*>> m_passed;
    /// By stand.
    std::vector<bool> m_isSettled;
    std::vector<bool> m_isStart;
    Ways m_ways;
};

} // namespace

Unit longestJump(const Arc& arc, Unit up, bool hasGrace)
{
    const Unit drop = arc.dropAfter(arc.graceTicks());
    const int late = hasGrace && up + drop < arc.rise() ? arc.graceTicks() + arc.ticksToSink(-up - drop) : 0;
    return static_cast<Unit>(
        std::min<std::int64_t>(std::int64_t{std::max(late, arc.ticksToSink(-up))} * arc.run(), kFarOut));
}

Ways findWays(const SpanGraph& graph, const ReachableSet& reached, std::span<const PieceIndex> targets,
              const WayLimits& limits, Budget& budget)
{
    std::vector<StandIndex> starts;
    for (StandIndex index = 0; index < graph.stands().size(); ++index)
        if (reached.mayStandIn(graph.actor(), graph.stands()[index].cell))
            starts.push_back(index);
    return WaySearch{graph, &reached, targets, limits}.run(starts, budget);
}

Ways findWays(const SpanGraph& graph, std::span<const StandIndex> starts, std::span<const PieceIndex> targets,
              Budget& budget)
{
    return WaySearch{graph, nullptr, targets, {}}.run(starts, budget);
}

} // namespace weaver::proof
