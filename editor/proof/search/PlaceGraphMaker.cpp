#include "editor/proof/reach/Flight.h"
#include "editor/proof/search/PlaceGraph.h"

#include <algorithm>
#include <map>

namespace weaver::proof {
namespace {

/// Keeps a graph under 50 MB.
constexpr std::size_t kMostLinks = 500'000;
constexpr std::size_t kMostPlaces = 120'000;
constexpr Unit kPlaceWidth = 2 * kUnitsPerTile;

// Tolls, in ticks. They make the way that a person would take the cheapest.
constexpr int kDropToll = 4;
constexpr int kJumpToll = 12;
constexpr int kGraceToll = 40;
constexpr int kRideToll = 15;
constexpr int kSqueezeToll = 30;
/// For a flight that supposes a faster fall than the real one, to pass under something.
constexpr int kDiveToll = 120;
constexpr int kThrowToll = 20;
/// A jump that lands with fewer ticks than this to spare pays for each one that is missing.
constexpr int kEasyMargin = 16;
constexpr int kTollPerMissingTick = 6;

Unit distanceBetween(const Box& one, const Box& other)
{
    return std::max({0, other.left - one.right, one.left - other.right}) +
           std::max({0, other.top - one.bottom, one.top - other.bottom});
}

/// A flight, and what it took to get there.
struct Leg {
    Flight flight;
    DoorPair doors;
    int toll = 0;
    Way way = Way::Drop;
};

} // namespace

class PlaceGraphMaker {
public:
    PlaceGraphMaker(const Terrain& terrain, Actor actor)
        : m_terrain(terrain),
          m_world(terrain.world()),
          m_space(terrain.space(actor)),
          m_graph(m_world, m_space),
          m_firstKept(m_space.cells().size())
    {
        m_graph.m_floors.resize(m_space.cells().size(), kNoPlace);
        m_graph.m_rides = m_graph.m_floors;
        m_graph.m_pieces.resize(m_world.pieces().size(), kNoPlace);
        addPlace({.kind = PlaceKind::Harm});
    }

    std::optional<PlaceGraph> run(Budget& budget)
    {
        if (!budget.spend(std::ssize(m_space.cells()) / 4) || !addFloors() || !addRides())
            return std::nullopt;
        want(m_graph.placeUnder(m_terrain.problem().start().actor(m_space.actor()).feet));
        want(m_graph.placeOfRespawn(kNoPiece));
        for (const PieceIndex checkpoint : m_terrain.checkpoints())
            want(m_graph.placeOfRespawn(checkpoint));

        while (!m_wanted.empty()) {
            m_from = m_wanted.back();
            m_wanted.pop_back();
            if (!linkPlace(budget) || m_linkCount > kMostLinks || m_graph.m_places.size() > kMostPlaces)
                return std::nullopt;
        }
        for (const Place& place : m_graph.m_places)
            for (std::uint32_t index = 0; index < place.links.size(); ++index)
                m_graph.m_places[place.links[index].to].ways.emplace_back(place.links[index].from, index);
        m_graph.numberComponents(&Place::region, true);
        m_graph.numberComponents(&Place::district, false);
        return std::move(m_graph);
    }

private:
    PlaceIndex addPlace(Place place)
    {
        m_graph.m_places.push_back(std::move(place));
        m_cellsOf.emplace_back();
        m_linksTo.emplace_back();
        m_isWanted.push_back(false);
        return static_cast<PlaceIndex>(m_cellsOf.size() - 1);
    }

    void want(PlaceIndex place)
    {
        if (place == kNoPlace || m_isWanted[place] || !m_graph.place(place).bearsWeight())
            return;
        m_isWanted[place] = true;
        m_wanted.push_back(place);
    }

    bool addFloors()
    {
        std::vector<CellIndex> floors;
        for (CellIndex index = 0; index < m_space.cells().size(); ++index)
            if (m_space.cell(index).floor)
                floors.push_back(index);
        std::ranges::stable_sort(floors, {}, [&](CellIndex index) { return m_space.cell(index).floorRow(); });

        for (auto first = floors.begin(); first != floors.end() && m_cellsOf.size() <= kMostPlaces;) {
            const auto last = std::adjacent_find(first, floors.end(), [&](CellIndex one, CellIndex next) {
                const Box& box = m_space.cell(next).box;
                return m_space.cell(one).box.bottom != box.bottom || m_space.cell(one).box.right != box.left;
            });
            const auto end = last == floors.end() ? last : last + 1;
            addFloor({first, end});
            first = end;
        }
        return m_cellsOf.size() <= kMostPlaces;
    }

    /// Cuts one unbroken floor into places. Their aims keep away from its ends.
    void addFloor(std::span<const CellIndex> cells)
    {
        const Unit left = m_space.cell(cells.front()).box.left;
        const Unit right = m_space.cell(cells.back()).box.right;
        const Unit margin = std::min((right - left) / 2, kUnitsPerTile);
        PlaceIndex current = kNoPlace;
        for (const CellIndex index : cells) {
            const Cell& cell = m_space.cell(index);
            const Box row{cell.box.left, cell.floorRow(), cell.box.right, cell.box.bottom};
            if (current == kNoPlace || doorsOf(m_space.cell(m_cellsOf[current].back())) != doorsOf(cell) ||
                (m_graph.place(current).box.width() >= kPlaceWidth - kUnitsPerTile / 2 &&
                 right - row.left > kUnitsPerTile))
                current = addPlace({.box = row});
            Place& place = m_graph.m_places[current];
            place.box = place.box.united(row);
            place.aim = {std::clamp(place.box.centre().x, left + margin, right - margin), row.top};
            m_cellsOf[current].push_back(index);
            m_graph.m_floors[index] = current;
        }
    }

    bool addRides()
    {
        std::map<std::pair<PieceIndex, Unit>, PlaceIndex> stretches;
        for (CellIndex index = 0; index < m_space.cells().size() && m_cellsOf.size() <= kMostPlaces;
             ++index) {
            const Cell& cell = m_space.cell(index);
            for (const std::uint32_t cover : m_space.coversOn(cell)) {
                if (m_space.cover(cover).role != Role::Sweep || m_graph.m_rides[index] != kNoPlace)
                    continue;
                const PieceIndex platform = m_space.cover(cover).piece;
                const Piece& piece = m_world.piece(platform);
                Box top = cell.box;
                top.bottom = std::min(top.bottom,
                                      piece.box.top + std::max(0, m_world.paths()[piece.row].travel.y) + 1);
                if (top.height() <= 0)
                    continue;
                const auto [stretch, isNew] = stretches.try_emplace({platform, top.left / kPlaceWidth});
                if (isNew)
                    stretch->second = addPlace({.kind = PlaceKind::Ride, .box = top, .piece = platform});
                Place& place = m_graph.m_places[stretch->second];
                place.box = place.box.united(top);
                place.aim = place.box.centre();
                m_cellsOf[stretch->second].push_back(index);
                m_graph.m_rides[index] = stretch->second;
            }
        }
        return m_cellsOf.size() <= kMostPlaces;
    }

    /// The doors that shut the cell: one, if opening it is enough.
    DoorPair doorsOf(const Cell& cell) const
    {
        DoorPair doors;
        if (!cell.gated)
            return doors;
        for (const std::uint32_t index : m_space.coversOn(cell)) {
            const Piece& piece = m_world.piece(m_space.cover(index).piece);
            if (m_space.cover(index).role != Role::Solid || !piece.has(trait::kOpens))
                continue;
            if (m_space.isPassable(cell, [&](std::uint32_t flag) { return flag == piece.flag; }))
                return {{piece.flag, DoorPair::kNone}};
            doors.add(piece.flag);
        }
        return doors;
    }

    void launch(std::vector<Leg>& legs)
    {
        const Box box = m_graph.place(m_from).box;
        const bool rides = m_graph.place(m_from).kind == PlaceKind::Ride;
        for (const CellIndex index : m_cellsOf[m_from]) {
            Box part = m_space.cell(index).box;
            part.bottom = std::min(part.bottom, box.bottom);
            m_flights.clear();
            if (rides) {
                m_flights = {fallFrom(m_space, index, part),
                             {index, part.left, part.right - 1, 0, part.top, part.bottom - 1, Phase::Rising}};
            } else {
                leaveFloor(m_space, index, m_flights);
            }
            for (const Flight& flight : m_flights) {
                const bool falls = flight.phase == Phase::Falling;
                const int toll = falls ? 0 : flight.phase == Phase::Rising ? kJumpToll : kGraceToll;
                legs.push_back({flight, {}, toll + (rides ? kRideToll : 0), falls ? Way::Drop : Way::Jump});
            }
        }
    }

    bool linkPlace(Budget& budget)
    {
        for (const auto& [leg, next] : m_kept)
            m_firstKept[leg.flight.cell] = 0;
        m_kept.clear();
        m_hasDanger = false;
        m_legs.clear();
        launch(m_legs);
        for (std::size_t next = 0; next < m_legs.size(); ++next) {
            Leg leg = m_legs[next];
            const Cell& cell = m_space.cell(leg.flight.cell);
            if (!budget.spend(1) || m_legs.size() > kMostLinks)
                return false;
            if (!doorsOf(cell).allOpen([&](std::uint32_t flag) { return leg.doors.add(flag); }) || !keep(leg))
                continue;
            arrive(leg, cell);
            m_flights.clear();
            spread(m_space, leg.flight, m_flights);
            for (const Flight& flight : m_flights) {
                const bool dives = leg.flight.phase == Phase::Falling && flight.high != leg.flight.high;
                m_legs.push_back({flight, leg.doors, leg.toll + (dives ? kDiveToll : 0), leg.way});
            }
        }
        for (const Link& made : m_graph.place(m_from).links)
            m_linksTo[made.to].clear();
        return true;
    }

    bool keep(const Leg& leg)
    {
        std::uint32_t& first = m_firstKept[leg.flight.cell];
        for (std::uint32_t at = first; at != 0; at = m_kept[at - 1].second) {
            const Leg& kept = m_kept[at - 1].first;
            if (kept.toll <= leg.toll && subsumes(m_space.arc(), kept.flight, leg.flight) &&
                kept.doors.within(leg.doors))
                return false;
        }
        m_kept.emplace_back(leg, first);
        first = static_cast<std::uint32_t>(m_kept.size());
        return true;
    }

    void arrive(const Leg& leg, const Cell& cell)
    {
        const CellIndex index = leg.flight.cell;
        if (leg.flight.phase == Phase::Falling) {
            if (m_graph.m_floors[index] != kNoPlace)
                land(leg, m_graph.m_floors[index]);
            if (const PlaceIndex ride = m_graph.m_rides[index];
                ride != kNoPlace && highestRow(m_space, leg.flight) < m_graph.place(ride).box.bottom)
                land(leg, ride);
        }
        if (cell.dangerous && !std::exchange(m_hasDanger, true)) {
            const Point aim{cell.box.centre().x, highestRow(m_space, leg.flight)};
            const PlaceIndex danger = addPlace({.kind = PlaceKind::Danger, .box = cell.box, .aim = aim});
            m_graph.m_places[danger].links.push_back(linkOf(danger, PlaceGraph::kHarm, {}));
            ++m_linkCount;
            link(danger, leg);
        }
        for (const std::uint32_t cover : m_space.coversOn(cell))
            touch(leg, cover);
    }

    void land(Leg leg, PlaceIndex to)
    {
        const Arc& arc = m_space.arc();
        const Box& from = m_graph.place(m_from).box;
        const Box& box = m_graph.place(to).box;
        if (leg.way == Way::Drop && from.top == box.top &&
            (from.right == box.left || from.left == box.right)) {
            leg.way = Way::Walk;
        } else {
            const int spare = arc.ticksToSink(box.bottom - 1 - leg.flight.high) - leg.flight.time / arc.run();
            leg.toll += kDropToll + kTollPerMissingTick * std::max(0, kEasyMargin - spare);
        }
        // The further a jump to or from a moving platform goes, the less often the platform is there for it.
        if (m_graph.place(to).piece != m_graph.place(m_from).piece)
            leg.toll += 2 * distanceBetween(from, box) / arc.run();
        if (m_graph.place(to).kind == PlaceKind::Floor &&
            std::ranges::any_of(m_cellsOf[to], [&](CellIndex cell) { return m_space.cell(cell).swept; }))
            leg.toll += kSqueezeToll;
        link(to, leg);
    }

    void touch(Leg leg, std::uint32_t index)
    {
        const Cover& cover = m_space.cover(index);
        const Piece& piece = m_world.piece(cover.piece);
        const bool isHeld = piece.has(trait::kWired) && piece.flag >= m_world.wiring().lasting().end;
        const bool standsHere = m_graph.m_floors[leg.flight.cell] == m_from;
        if (isHeld ? !standsHere && m_graph.m_rides[leg.flight.cell] != m_from
                   : cover.role != Role::Touch && cover.role != Role::Firing)
            return;
        if (standsHere && leg.way == Way::Drop)
            leg.way = Way::Walk;

        PlaceIndex& target = m_graph.m_pieces[cover.piece];
        if (target == kNoPlace) {
            const Box box = feetOverlapping(piece.box, m_space.actor());
            target = addPlace({PlaceKind::Piece, box, {box.centre().x, piece.box.bottom}, cover.piece});
        }
        if (cover.role != Role::Firing) {
            // A jump that only grazes a piece is better made from nearer.
            leg.toll += standsHere ? 0 : kJumpToll + leg.flight.time / m_space.arc().run();
            if (piece.type != EntityType::Door || leg.doors.add(piece.flag))
                link(target, leg);
            return;
        }
        const auto [firing, isNew] = m_firings.try_emplace(index);
        if (isNew) {
            firing->second = addPlace({PlaceKind::Firing, cover.box, cover.box.centre(), cover.piece});
            m_graph.m_places[firing->second].links.push_back(
                {firing->second, target, kThrowToll, kThrowToll, cover.doors});
        }
        leg.toll += standsHere ? 0 : kGraceToll + leg.flight.time / m_space.arc().run();
        link(firing->second, leg);
    }

    Link linkOf(PlaceIndex from, PlaceIndex to, const Leg& leg) const
    {
        const int cost = 1 + leg.toll + m_graph.ticksBetween(m_graph.place(from).aim, m_graph.place(to));
        return {from, to, cost, leg.toll, leg.doors, leg.way};
    }

    void link(PlaceIndex to, const Leg& leg)
    {
        if (to == m_from)
            return;
        std::vector<Link>& links = m_graph.m_places[m_from].links;
        for (const std::size_t index : m_linksTo[to]) {
            Link& known = links[index];
            if (known.doors.within(leg.doors) && known.toll <= leg.toll)
                return;
            if (known.doors == leg.doors) {
                known = linkOf(m_from, to, leg);
                return;
            }
        }
        m_linksTo[to].push_back(links.size());
        links.push_back(linkOf(m_from, to, leg));
        ++m_linkCount;
        want(to);
    }

    const Terrain& m_terrain;
    const World& m_world;
    const Space& m_space;
    PlaceGraph m_graph;
    /// By place.
    std::vector<std::vector<CellIndex>> m_cellsOf;
    std::vector<bool> m_isWanted;
    std::vector<PlaceIndex> m_wanted;
    std::map<std::uint32_t, PlaceIndex> m_firings;
    std::size_t m_linkCount = 0;

    // Of the place that is being linked. Each cell has a list of its kept legs, counted from 1.
    PlaceIndex m_from = kNoPlace;
    bool m_hasDanger = false;
    std::vector<Leg> m_legs;
    Flights m_flights;
    std::vector<std::uint32_t> m_firstKept;
    std::vector<std::pair<Leg, std::uint32_t>> m_kept;
    /// By place: which of its links lead there.
    std::vector<std::vector<std::size_t>> m_linksTo;
};

std::optional<PlaceGraph> PlaceGraph::make(const Terrain& terrain, Actor actor, Budget& budget)
{
    return PlaceGraphMaker{terrain, actor}.run(budget);
}

} // namespace weaver::proof
