#include "editor/proof/heuristics/NavGraph.h"
#include "editor/proof/reach/StateSet.h"
#include "shared/core/StableSort.h"
#include "shared/sim/Nearness.h"

#include <algorithm>
#include <map>

namespace weaver::proof {
namespace {

/// Keeps a graph under 50 MB.
constexpr std::size_t kMostLinks = 500'000;
constexpr std::size_t kMostWaypoints = 120'000;
constexpr Unit kWaypointWidth = 2 * kUnitsPerTile;
/// The most waypoints whose flights are followed together.
constexpr WaypointIndex kLongestStretch = 12;

// Penalties, in ticks. They make the way that a person would take the cheapest.
constexpr int kDropPenalty = 4;
constexpr int kJumpPenalty = 12;
constexpr int kGracePenalty = 40;
constexpr int kRidePenalty = 15;
constexpr int kSqueezePenalty = 30;
/// For a flight that supposes a faster fall than the real one, to pass under something.
constexpr int kDivePenalty = 120;
constexpr int kThrowPenalty = 20;
constexpr int kFleetingPenalty = 3000;
/// A jump that lands with fewer ticks than this to spare pays for each one that is missing.
constexpr int kEasyMargin = 16;
constexpr int kPenaltyPerMissingTick = 6;

} // namespace

class NavGraphBuilder {
public:
    NavGraphBuilder(const ReachModel& model, Actor actor)
        : m_model(model),
          m_world(model.world()),
          m_space(model.space(actor)),
          m_graph(m_world, m_space),
          m_firstKept(m_space.cells().size())
    {
        m_graph.m_floors.resize(m_space.cells().size(), kNoWaypoint);
        m_graph.m_rides = m_graph.m_floors;
        m_graph.m_pieces.resize(m_world.pieces().size(), kNoWaypoint);
        addWaypoint({.kind = WaypointKind::Harm});
    }

    std::optional<NavGraph> run(Budget& budget)
    {
        if (!budget.spend(std::ssize(m_space.cells()) / 4) || !addFloors() || !addRides())
            return std::nullopt;
        formStretches();
        enqueue(m_graph.waypointUnder(m_model.problem().start().actor(m_space.actor()).feet));
        enqueue(m_graph.waypointOfRespawn(kNoPiece));
        for (const PieceIndex checkpoint : m_model.checkpoints())
            enqueue(m_graph.waypointOfRespawn(checkpoint));

        while (!m_open.empty()) {
            const WaypointIndex first = m_open.back();
            m_open.pop_back();
            if (!linkStretch(first, budget) || m_linkCount > kMostLinks ||
                m_graph.m_waypoints.size() > kMostWaypoints)
                return std::nullopt;
        }
        for (const Waypoint& waypoint : m_graph.m_waypoints)
            for (std::uint32_t index = 0; index < waypoint.links.size(); ++index)
                m_graph.m_waypoints[waypoint.links[index].to].incoming.emplace_back(
                    waypoint.links[index].from, index);
        m_graph.numberComponents(&Waypoint::region, true);
        m_graph.numberComponents(&Waypoint::area, false);
        return std::move(m_graph);
    }

private:
    /// One part of a jump or a drop, with the doors and the penalty on the way to it.
    struct Leg {
        StateSet flight;
        DoorPair doors;
        int penalty = 0;
        Traversal traversal = Traversal::Drop;
        WaypointIndex from = kNoWaypoint;
        bool isFleeting = false;
    };

    WaypointIndex addWaypoint(Waypoint waypoint)
    {
        m_graph.m_waypoints.push_back(std::move(waypoint));
        m_cellsOf.emplace_back();
        m_stretchOf.push_back(static_cast<WaypointIndex>(m_stretchOf.size()));
        m_linksTo.emplace_back();
        m_isEnqueued.push_back(false);
        return static_cast<WaypointIndex>(m_cellsOf.size() - 1);
    }

    void enqueue(WaypointIndex waypoint)
    {
        if (waypoint == kNoWaypoint || !m_graph.waypoint(waypoint).canBeStoodOn())
            return;
        if (const WaypointIndex first = m_stretchOf[waypoint]; !m_isEnqueued[first]) {
            m_isEnqueued[first] = true;
            m_open.push_back(first);
        }
    }

    /// Puts each waypoint in the stretch of the one before it, if an actor can pass freely between them.
    void formStretches()
    {
        const auto isPlain = [&](WaypointIndex index) {
            return std::ranges::none_of(m_cellsOf[index],
                                        [&](CellIndex cell) { return m_space.cell(cell).gated; });
        };
        for (WaypointIndex index = 1; index < m_stretchOf.size(); ++index) {
            const Waypoint& before = m_graph.waypoint(index - 1);
            const Waypoint& next = m_graph.waypoint(index);
            if (before.kind == next.kind && before.piece == next.piece && before.box.right == next.box.left &&
                before.box.bottom == next.box.bottom && index - m_stretchOf[index - 1] < kLongestStretch &&
                isPlain(index - 1) && isPlain(index))
                m_stretchOf[index] = m_stretchOf[index - 1];
        }
    }

    bool addFloors()
    {
        std::vector<CellIndex> floors;
        for (CellIndex index = 0; index < m_space.cells().size(); ++index)
            if (m_space.cell(index).floor)
                floors.push_back(index);
        stableSort(floors, {}, [&](CellIndex index) { return m_space.cell(index).floorRow(); });

        for (auto first = floors.begin(); first != floors.end() && m_cellsOf.size() <= kMostWaypoints;) {
            const auto last = std::adjacent_find(first, floors.end(), [&](CellIndex one, CellIndex next) {
                const Box& box = m_space.cell(next).box;
                return m_space.cell(one).box.bottom != box.bottom || m_space.cell(one).box.right != box.left;
            });
            const auto end = last == floors.end() ? last : last + 1;
            addFloor({first, end});
            first = end;
        }
        return m_cellsOf.size() <= kMostWaypoints;
    }

    /// Cuts one unbroken floor into waypoints. Their aims keep away from its ends.
    void addFloor(std::span<const CellIndex> cells)
    {
        const Unit left = m_space.cell(cells.front()).box.left;
        const Unit right = m_space.cell(cells.back()).box.right;
        const Unit margin = std::min((right - left) / 2, kUnitsPerTile);
        WaypointIndex current = kNoWaypoint;
        for (const CellIndex index : cells) {
            const Cell& cell = m_space.cell(index);
            const Box row{cell.box.left, cell.floorRow(), cell.box.right, cell.box.bottom};
            if (current == kNoWaypoint || doorsOf(m_space.cell(m_cellsOf[current].back())) != doorsOf(cell) ||
                (m_graph.waypoint(current).box.width() >= kWaypointWidth - kUnitsPerTile / 2 &&
                 right - row.left > kUnitsPerTile))
                current = addWaypoint({.box = row});
            Waypoint& waypoint = m_graph.m_waypoints[current];
            waypoint.box = waypoint.box.united(row);
            waypoint.aim = {std::clamp(waypoint.box.centre().x, left + margin, right - margin), row.top};
            m_cellsOf[current].push_back(index);
            m_graph.m_floors[index] = current;
        }
    }

    bool addRides()
    {
        std::map<std::pair<PieceIndex, Unit>, WaypointIndex> stretches;
        for (CellIndex index = 0; index < m_space.cells().size() && m_cellsOf.size() <= kMostWaypoints;
             ++index) {
            const Cell& cell = m_space.cell(index);
            for (const std::uint32_t zone : m_space.zonesOn(cell)) {
                if (m_space.zone(zone).kind != ZoneKind::Sweep || m_graph.m_rides[index] != kNoWaypoint)
                    continue;
                const PieceIndex platform = m_space.zone(zone).piece;
                const Piece& piece = m_world.piece(platform);
                Box top = cell.box;
                top.bottom = std::min(top.bottom,
                                      piece.box.top + std::max(0, m_world.paths()[piece.row].travel.y) + 1);
                if (top.height() <= 0)
                    continue;
                const auto [stretch, isNew] = stretches.try_emplace({platform, top.left / kWaypointWidth});
                if (isNew)
                    stretch->second =
                        addWaypoint({.kind = WaypointKind::Ride, .box = top, .piece = platform});
                Waypoint& waypoint = m_graph.m_waypoints[stretch->second];
                waypoint.box = waypoint.box.united(top);
                waypoint.aim = waypoint.box.centre();
                m_cellsOf[stretch->second].push_back(index);
                m_graph.m_rides[index] = stretch->second;
            }
        }
        return m_cellsOf.size() <= kMostWaypoints;
    }

    /// The doors that shut the cell: one, if opening it is enough.
    DoorPair doorsOf(const Cell& cell) const
    {
        DoorPair doors;
        if (!cell.gated)
            return doors;
        for (const std::uint32_t index : m_space.zonesOn(cell)) {
            const Piece& piece = m_world.piece(m_space.zone(index).piece);
            if (m_space.zone(index).kind != ZoneKind::Solid || !piece.has(trait::kOpens))
                continue;
            if (m_space.isPassable(cell, [&](std::uint32_t flag) { return flag == piece.flag; }))
                return {{piece.flag, DoorPair::kNone}};
            doors.add(piece.flag);
        }
        return doors;
    }

    void launch(WaypointIndex from)
    {
        const Box box = m_graph.waypoint(from).box;
        const bool rides = m_graph.waypoint(from).kind == WaypointKind::Ride;
        for (const CellIndex index : m_cellsOf[from]) {
            Box part = m_space.cell(index).box;
            part.bottom = std::min(part.bottom, box.bottom);
            m_flights.clear();
            if (rides) {
                m_flights = {fallFrom(m_space, index, part),
                             {index, part.left, part.right - 1, 0, part.top, part.bottom - 1, Phase::Rising}};
            } else {
                leaveFloor(m_space, index, m_flights);
            }
            for (const StateSet& flight : m_flights) {
                const bool falls = flight.phase == Phase::Falling;
                const int penalty = falls ? 0 : flight.phase == Phase::Rising ? kJumpPenalty : kGracePenalty;
                add({flight,
                     {},
                     penalty + (rides ? kRidePenalty : 0),
                     falls ? Traversal::Drop : Traversal::Jump,
                     from});
            }
        }
    }

    /// Follows the flights from all the waypoints of a stretch at once. Where one holds all that another
    /// could do, the other is dropped, so what lies beyond the stretch is linked only from the best places
    /// for it.
    bool linkStretch(WaypointIndex first, Budget& budget)
    {
        for (const auto& [leg, next] : m_legs)
            m_firstKept[leg.flight.cell] = 0;
        m_legs.clear();
        m_hasDanger = false;
        WaypointIndex end = first;
        for (; end < m_stretchOf.size() && m_stretchOf[end] == first; ++end) {
            if (end != first) {
                land({.from = end - 1}, end);
                land({.from = end}, end - 1);
            }
            launch(end);
        }
        // The list grows as it is read.
        for (std::size_t next = 0; next < m_legs.size();) {
            const Leg leg = m_legs[next++].first;
            arrive(leg, m_space.cell(leg.flight.cell));
            m_flights.clear();
            addSuccessors(m_space, leg.flight, m_flights);
            if (!budget.spend(1 + std::ssize(m_flights) / 2) || m_legs.size() > kMostLinks)
                return false;
            for (const StateSet& flight : m_flights) {
                const bool dives = leg.flight.phase == Phase::Falling && flight.high != leg.flight.high &&
                                   leg.penalty < kDivePenalty;
                add({flight, leg.doors, leg.penalty + (dives ? kDivePenalty : 0), leg.traversal, leg.from});
            }
        }
        for (WaypointIndex from = first; from < end; ++from)
            for (const NavLink& made : m_graph.waypoint(from).links)
                m_linksTo[made.to].clear();
        return true;
    }

    /// Lists the leg, unless a listed one is as good.
    void add(Leg leg)
    {
        if (const Cell& cell = m_space.cell(leg.flight.cell);
            cell.gated && !doorsOf(cell).allOpen([&](std::uint32_t flag) { return leg.doors.add(flag); }))
            return;
        std::uint32_t& first = m_firstKept[leg.flight.cell];
        for (std::uint32_t at = first; at != 0; at = m_legs[at - 1].second) {
            const Leg& kept = m_legs[at - 1].first;
            if (kept.penalty <= leg.penalty && subsumes(m_space.arc(), kept.flight, leg.flight) &&
                kept.doors.within(leg.doors))
                return;
        }
        m_legs.emplace_back(leg, first);
        first = static_cast<std::uint32_t>(m_legs.size());
    }

    void arrive(const Leg& leg, const Cell& cell)
    {
        const CellIndex index = leg.flight.cell;
        if (leg.flight.phase == Phase::Falling) {
            if (m_graph.m_floors[index] != kNoWaypoint)
                land(leg, m_graph.m_floors[index]);
            if (const WaypointIndex ride = m_graph.m_rides[index];
                ride != kNoWaypoint && highestRow(m_space, leg.flight) < m_graph.waypoint(ride).box.bottom)
                land(leg, ride);
        }
        if (cell.dangerous && !std::exchange(m_hasDanger, true)) {
            const Point aim{cell.box.centre().x, highestRow(m_space, leg.flight)};
            const WaypointIndex danger =
                addWaypoint({.kind = WaypointKind::Danger, .box = cell.box, .aim = aim});
            m_graph.m_waypoints[danger].links.push_back(linkOf(danger, NavGraph::kHarm, {}));
            ++m_linkCount;
            link(danger, leg);
        }
        for (const std::uint32_t zone : m_space.zonesOn(cell))
            touch(leg, zone);
    }

    void land(Leg leg, WaypointIndex to)
    {
        const Arc& arc = m_space.arc();
        const Box& from = m_graph.waypoint(leg.from).box;
        const Box& box = m_graph.waypoint(to).box;
        if (leg.traversal == Traversal::Drop && from.top == box.top &&
            (from.right == box.left || from.left == box.right)) {
            leg.traversal = Traversal::Walk;
        } else {
            const int spare = arc.ticksToSink(box.bottom - 1 - leg.flight.high) - leg.flight.time / arc.run();
            leg.penalty += kDropPenalty + kPenaltyPerMissingTick * std::max(0, kEasyMargin - spare);
        }
        // The further a jump to or from a moving platform goes, the less often the platform is there for it.
        if (m_graph.waypoint(to).piece != m_graph.waypoint(leg.from).piece)
            leg.penalty += 2 * gapBetween(from, box) / arc.run();
        if (m_graph.waypoint(to).kind == WaypointKind::Floor &&
            std::ranges::any_of(m_cellsOf[to], [&](CellIndex cell) { return m_space.cell(cell).swept; }))
            leg.penalty += kSqueezePenalty;
        link(to, leg);
    }

    void touch(Leg leg, std::uint32_t index)
    {
        const Zone& zone = m_space.zone(index);
        const Piece& piece = m_world.piece(zone.piece);
        const bool isHeld = piece.has(trait::kWired) && piece.flag >= m_world.wiring().lasting().end;
        const bool standsHere = m_graph.m_floors[leg.flight.cell] == leg.from;
        leg.isFleeting = isHeld && !standsHere && m_graph.m_rides[leg.flight.cell] != leg.from;
        if (isHeld ? leg.isFleeting && (piece.type == EntityType::Door || m_world.actors().size() == 1)
                   : zone.kind != ZoneKind::Touch && zone.kind != ZoneKind::Firing)
            return;
        leg.penalty += leg.isFleeting ? kFleetingPenalty : 0;
        if (standsHere && leg.traversal == Traversal::Drop)
            leg.traversal = Traversal::Walk;

        WaypointIndex& target = m_graph.m_pieces[zone.piece];
        if (target == kNoWaypoint) {
            const Box box = feetOverlapping(m_world, piece.box, m_space.actor());
            target = addWaypoint({WaypointKind::Piece, box, {box.centre().x, piece.box.bottom}, zone.piece});
        }
        if (zone.kind != ZoneKind::Firing) {
            // A jump that only grazes a piece is better made from nearer.
            leg.penalty += standsHere ? 0 : kJumpPenalty + leg.flight.time / m_space.arc().run();
            if (piece.type != EntityType::Door || leg.doors.add(piece.flag))
                link(target, leg);
            return;
        }
        const auto [firing, isNew] = m_firings.try_emplace(index);
        if (isNew) {
            firing->second = addWaypoint({WaypointKind::Firing, zone.box, zone.box.centre(), zone.piece});
            m_graph.m_waypoints[firing->second].links.push_back(
                {firing->second, target, kThrowPenalty, kThrowPenalty, zone.doors});
        }
        leg.penalty += standsHere ? 0 : kGracePenalty + leg.flight.time / m_space.arc().run();
        link(firing->second, leg);
    }

    NavLink linkOf(WaypointIndex from, WaypointIndex to, const Leg& leg) const
    {
        const int cost =
            1 + leg.penalty + m_graph.ticksBetween(m_graph.waypoint(from).aim, m_graph.waypoint(to));
        return {from, to, cost, leg.penalty, leg.doors, leg.traversal, leg.isFleeting};
    }

    void link(WaypointIndex to, const Leg& leg)
    {
        if (to == leg.from)
            return;
        std::vector<NavLink>& links = m_graph.m_waypoints[leg.from].links;
        for (const auto& [from, index] : m_linksTo[to]) {
            if (from != leg.from)
                continue;
            NavLink& known = links[index];
            if (known.doors.within(leg.doors) && known.penalty <= leg.penalty)
                return;
            if (known.doors == leg.doors) {
                known = linkOf(leg.from, to, leg);
                return;
            }
        }
        m_linksTo[to].emplace_back(leg.from, links.size());
        links.push_back(linkOf(leg.from, to, leg));
        ++m_linkCount;
        enqueue(to);
    }

    const ReachModel& m_model;
    const World& m_world;
    const ConfigSpace& m_space;
    NavGraph m_graph;
    /// By waypoint.
    std::vector<std::vector<CellIndex>> m_cellsOf;
    /// The first waypoint of its stretch.
    std::vector<WaypointIndex> m_stretchOf;
    std::vector<bool> m_isEnqueued;
    std::vector<WaypointIndex> m_open;
    std::map<std::uint32_t, WaypointIndex> m_firings;
    std::size_t m_linkCount = 0;

    // The rest is about the stretch that is being linked. Each cell has a list of its legs, counted from 1.
    bool m_hasDanger = false;
    StateSets m_flights;
    std::vector<std::uint32_t> m_firstKept;
    std::vector<std::pair<Leg, std::uint32_t>> m_legs;
    /// By waypoint: the stretch's links that lead there, as their waypoint and their index in it.
    std::vector<std::vector<std::pair<WaypointIndex, std::size_t>>> m_linksTo;
};

std::optional<NavGraph> NavGraph::make(const ReachModel& model, Actor actor, Budget& budget)
{
    return NavGraphBuilder{model, actor}.run(budget);
}

} // namespace weaver::proof
