#include "editor/proof/reach/ConfigSpace.h"

#include "shared/core/StableSort.h"
#include "shared/sim/Damage.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// These keep a ConfigSpace under 60 MB.
constexpr std::size_t kMostCells = 800'000;
constexpr std::size_t kMostListedZones = 3'000'000;
/// A cell is reached or not as a whole, so open air is cut into slabs too.
constexpr Unit kWidestSlab = 2 * kUnitsPerTile;
/// The fine model takes a ghost to be anywhere across a cell, so it cuts the light's slabs narrower.
constexpr Unit kWidestSlabForGhosts = kUnitsPerTile / 2;
constexpr Unit kSideMargin = 10 * kUnitsPerTile;

} // namespace

ConfigSpace::ConfigSpace(const World& world, Actor actor, Realms realms)
    : m_world(&world),
      m_actor(actor),
      m_realms(realms),
      m_arc(world.tuningOf(actor)),
      m_fallenRow(world.bounds().bottom + world.tuningOf(actor).height),
      m_lastRow(m_fallenRow),
      m_skyRow(world.bounds().top)
{
}

std::optional<ConfigSpace> ConfigSpace::make(const World& world, Actor actor, const ZoneOptions& options,
                                             Budget& budget)
{
    ConfigSpace space{world, actor, options.realms};
    space.m_zones = zonesOf(world, actor, options, budget);
    if (budget.exhausted() || space.m_zones.size() > kMostCells)
        return std::nullopt;
    stableSort(space.m_zones, {}, [](const Zone& zone) { return zone.box.left; });

    for (std::uint32_t index = 0; index < space.m_zones.size(); ++index) {
        space.m_skyRow = std::min(space.m_skyRow, space.zone(index).box.top);
        if (space.zone(index).kind == ZoneKind::Guarded)
            space.m_guards.push_back(index);
    }

    const bool placesGhosts = options.precision == Precision::Fine && actor == Actor::Light;
    const std::vector<Unit> edges = space.slabEdges(placesGhosts ? kWidestSlabForGhosts : kWidestSlab);
    std::vector<std::uint32_t> zones;
    std::uint32_t next = 0;
    for (std::size_t slab = 0; slab + 1 < edges.size(); ++slab) {
        std::erase_if(zones, [&](std::uint32_t index) { return space.zone(index).box.right <= edges[slab]; });
        for (; next < space.m_zones.size() && space.zone(next).box.left <= edges[slab]; ++next)
            zones.push_back(next);
        const std::size_t work = space.addSlab(edges[slab], edges[slab + 1], zones);
        if (!budget.spend(static_cast<std::int64_t>(work)) || space.m_cells.size() > kMostCells ||
            space.m_zoneLists.size() > kMostListedZones)
            return std::nullopt;
    }
    space.linkSlabs();
    if (space.mayBePutUnderTheLevel())
        space.m_lastRow = kFarOut;
    return space;
}

bool ConfigSpace::mayBePutUnderTheLevel() const
{
    const auto respawnsUnder = [&](PieceIndex checkpoint) {
        return respawnPoint(*m_world, m_actor, checkpoint).y >= m_fallenRow;
    };
    for (PieceIndex index = 0; index < m_world->pieces().size(); ++index)
        if (m_world->piece(index).type == EntityType::Checkpoint && respawnsUnder(index))
            return true;
    return respawnsUnder(kNoPiece) || std::ranges::any_of(m_zones, [&](const Zone& zone) {
               return zone.kind == ZoneKind::Sweep && zone.box.bottom > m_fallenRow;
           });
}

std::vector<Unit> ConfigSpace::slabEdges(Unit widest) const
{
    std::vector<Unit> sides{m_world->bounds().left - kSideMargin, m_world->bounds().right + kSideMargin};
    for (const Zone& zone : m_zones)
        sides.insert(sides.end(), {zone.box.left, zone.box.right});
    std::ranges::sort(sides);

    std::vector<Unit> edges{-kFarOut, sides.front()};
    for (const Unit side : sides) {
        const Unit from = edges.back();
        const std::int64_t parts = (side - from + widest - 1) / widest;
        for (std::int64_t part = 1; part <= parts; ++part)
            edges.push_back(from + static_cast<Unit>((side - from) * part / parts));
    }
    edges.push_back(kFarOut);
    return edges;
}

std::size_t ConfigSpace::addSlab(Unit left, Unit right, std::span<const std::uint32_t> zones)
{
    std::vector<std::pair<Unit, std::uint32_t>> changes;
    changes.reserve(2 * zones.size());
    for (const std::uint32_t index : zones) {
        changes.emplace_back(m_zones[index].box.top, index);
        changes.emplace_back(m_zones[index].box.bottom, index);
    }
    std::ranges::sort(changes);

    m_slabs.push_back(static_cast<CellIndex>(m_cells.size()));
    std::vector<std::uint32_t> inside;
    std::size_t work = 1;
    Unit top = -kFarOut;
    bool ceiling = false;
    for (auto change = changes.begin(); top < kFarOut && m_zoneLists.size() <= kMostListedZones;) {
        const Unit bottom = change != changes.end() ? change->first : kFarOut;
        addCell({left, top, right, bottom}, inside);
        work += 1 + inside.size() / 8;
        Cell& cell = m_cells.back();
        cell.ceiling = std::exchange(ceiling, false);

        // An actor that stands in spikes, or under the level, is hurt before it can jump.
        const bool survives =
            !cell.wall && !cell.deadly && cell.floorRow() < m_fallenRow + m_world->tuningOf(m_actor).jump;
        unsigned sealedIn = 0;
        for (; change != changes.end() && change->first == bottom; ++change) {
            const Zone& zone = m_zones[change->second];
            if (zone.box.top != bottom) {
                std::erase(inside, change->second);
                work += inside.size() / 64;
                ceiling = ceiling || zone.kind == ZoneKind::Solid || zone.kind == ZoneKind::Crumble;
                continue;
            }
            inside.push_back(change->second);
            if (zone.kind != ZoneKind::Solid && zone.kind != ZoneKind::Crumble &&
                zone.kind != ZoneKind::Ledge)
                continue;
            cell.floor = survives;
            if (const Piece& piece = m_world->piece(zone.piece); !piece.has(trait::kOpens | trait::kCrumbles))
                sealedIn |= piece.realms;
        }
        cell.sealed = (sealedIn & m_realms) == m_realms;
        top = bottom;
    }
    return work;
}

void ConfigSpace::addCell(const Box& box, std::span<const std::uint32_t> zones)
{
    Cell cell{.box = box, .dangerous = box.bottom > m_fallenRow};
    unsigned walledIn = 0;
    unsigned shutIn = 0;
    for (const std::uint32_t index : zones) {
        const ZoneKind kind = m_zones[index].kind;
        const Piece& piece = m_world->piece(m_zones[index].piece);
        if (kind == ZoneKind::Solid)
            (piece.has(trait::kOpens) ? shutIn : walledIn) |= piece.realms;
        cell.wall = cell.wall || kind == ZoneKind::DeepSpikes;
        cell.swept = cell.swept || kind == ZoneKind::Sweep;
        cell.dangerous = cell.dangerous || kind == ZoneKind::Danger || kind == ZoneKind::Deadly;
        cell.deadly = cell.deadly || kind == ZoneKind::Deadly;
        cell.fatal = cell.fatal || kind == ZoneKind::Fatal;
        cell.guarded = cell.guarded || kind == ZoneKind::Guarded;
    }
    const bool isSolid = (walledIn & m_realms) == m_realms;
    cell.spiked = cell.wall && !isSolid && m_world->pieceOf(Actor::Light) != kNoPiece;
    cell.wall = cell.wall || isSolid;
    cell.gated = !cell.isSolid() && ((walledIn | shutIn) & m_realms) == m_realms;

    if (cell.isSolid() && m_cells.size() > m_slabs.back() && m_cells.back().isSolid()) {
        m_cells.back().box.bottom = box.bottom;
        return;
    }
    if (!cell.isSolid()) {
        cell.firstZone = static_cast<std::uint32_t>(m_zoneLists.size());
        cell.zoneCount = static_cast<std::uint32_t>(zones.size());
        m_zoneLists.insert(m_zoneLists.end(), zones.begin(), zones.end());
    }
    m_cells.push_back(cell);
}

void ConfigSpace::linkSlabs()
{
    const auto link = [&](CellIndex cell, CellIndex beside, CellIndex Cell::* side) {
        do {
            while (m_cells[beside].box.bottom <= m_cells[cell].box.top)
                ++beside;
            m_cells[cell].*side = beside;
        } while (m_cells[cell++].box.bottom < kFarOut);
    };
    for (std::size_t slab = 1; slab < m_slabs.size(); ++slab) {
        link(m_slabs[slab - 1], m_slabs[slab], &Cell::right);
        link(m_slabs[slab], m_slabs[slab - 1], &Cell::left);
    }
}

CellIndex ConfigSpace::cellAt(Point feet) const
{
    feet = {std::clamp(feet.x, -kFarOut, kFarOut - 1), std::clamp(feet.y, -kFarOut, kFarOut - 1)};
    const auto found = std::ranges::partition_point(m_cells, [&](const Cell& cell) {
        return cell.box.right <= feet.x || (cell.box.left <= feet.x && cell.box.bottom <= feet.y);
    });
    return static_cast<CellIndex>(found - m_cells.begin());
}

bool ConfigSpace::hasZone(const Cell& cell, PieceIndex piece, ZoneKind kind) const
{
    return std::ranges::any_of(zonesOn(cell), [&](std::uint32_t index) {
        return m_zones[index].piece == piece && m_zones[index].kind == kind;
    });
}

bool ConfigSpace::reaches(std::span<const Unit> highest, const Box& feet, Budget& budget) const
{
    const Unit bottom = std::min(feet.bottom, kFarOut);
    for (Unit x = feet.left; x < std::min(feet.right, kFarOut) && budget.spend(1);) {
        CellIndex index = cellAt({x, feet.top});
        x = m_cells[index].box.right;
        do {
            if (highest[index] < bottom)
                return true;
        } while (m_cells[index++].box.bottom < bottom);
    }
    return false;
}

} // namespace weaver::proof
