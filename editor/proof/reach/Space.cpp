#include "editor/proof/reach/Space.h"

#include "shared/sim/Damage.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// These keep a Space under 60 MB.
constexpr std::size_t kMostCells = 800'000;
constexpr std::size_t kMostListedCovers = 3'000'000;
/// A cell is reached or not as a whole, so open air is cut into slabs too.
constexpr Unit kWidestSlab = 2 * kUnitsPerTile;
constexpr Unit kSideMargin = 10 * kUnitsPerTile;

} // namespace

Space::Space(const World& world, Actor actor, Realms realms)
    : m_world(&world),
      m_actor(actor),
      m_realms(realms),
      m_arc(actor),
      m_fallenRow(world.bounds().bottom + tuning::of(actor).height),
      m_lastRow(m_fallenRow)
{
}

std::optional<Space> Space::make(const World& world, Actor actor, Realms realms, Effects effects,
                                 Budget& budget)
{
    Space space{world, actor, realms};
    space.m_covers = coversOf(world, actor, realms, effects, budget);
    if (budget.exhausted() || space.m_covers.size() > kMostCells)
        return std::nullopt;
    std::ranges::stable_sort(space.m_covers, {}, [](const Cover& cover) { return cover.box.left; });

    const std::vector<Unit> edges = space.slabEdges();
    std::vector<std::uint32_t> covers;
    std::uint32_t next = 0;
    for (std::size_t slab = 0; slab + 1 < edges.size(); ++slab) {
        std::erase_if(covers,
                      [&](std::uint32_t index) { return space.cover(index).box.right <= edges[slab]; });
        for (; next < space.m_covers.size() && space.cover(next).box.left <= edges[slab]; ++next)
            covers.push_back(next);
        const std::size_t work = space.addSlab(edges[slab], edges[slab + 1], covers);
        if (!budget.spend(static_cast<std::int64_t>(work)) || space.m_cells.size() > kMostCells ||
            space.m_coverLists.size() > kMostListedCovers)
            return std::nullopt;
    }
    space.linkSlabs();
    if (space.mayBePutUnderTheLevel())
        space.m_lastRow = kFarOut;
    return space;
}

bool Space::mayBePutUnderTheLevel() const
{
    const auto respawnsUnder = [&](PieceIndex checkpoint) {
        return respawnPoint(*m_world, m_actor, checkpoint).y >= m_fallenRow;
    };
    for (PieceIndex index = 0; index < m_world->pieces().size(); ++index)
        if (m_world->piece(index).type == EntityType::Checkpoint && respawnsUnder(index))
            return true;
    return respawnsUnder(kNoPiece) || std::ranges::any_of(m_covers, [&](const Cover& cover) {
               return cover.role == Role::Sweep && cover.box.bottom > m_fallenRow;
           });
}

std::vector<Unit> Space::slabEdges() const
{
    std::vector<Unit> sides{m_world->bounds().left - kSideMargin, m_world->bounds().right + kSideMargin};
    for (const Cover& cover : m_covers)
        sides.insert(sides.end(), {cover.box.left, cover.box.right});
    std::ranges::sort(sides);

    std::vector<Unit> edges{-kFarOut, sides.front()};
    for (const Unit side : sides) {
        const Unit from = edges.back();
        const std::int64_t parts = (side - from + kWidestSlab - 1) / kWidestSlab;
        for (std::int64_t part = 1; part <= parts; ++part)
            edges.push_back(from + static_cast<Unit>((side - from) * part / parts));
    }
    edges.push_back(kFarOut);
    return edges;
}

std::size_t Space::addSlab(Unit left, Unit right, std::span<const std::uint32_t> covers)
{
    std::vector<std::pair<Unit, std::uint32_t>> changes;
    changes.reserve(2 * covers.size());
    for (const std::uint32_t index : covers) {
        changes.emplace_back(m_covers[index].box.top, index);
        changes.emplace_back(m_covers[index].box.bottom, index);
    }
    std::ranges::sort(changes);

    m_slabs.push_back(static_cast<CellIndex>(m_cells.size()));
    std::vector<std::uint32_t> inside;
    std::size_t work = 1;
    Unit top = -kFarOut;
    bool ceiling = false;
    for (auto change = changes.begin(); top < kFarOut && m_coverLists.size() <= kMostListedCovers;) {
        const Unit bottom = change != changes.end() ? change->first : kFarOut;
        addCell({left, top, right, bottom}, inside);
        work += 1 + inside.size() / 8;
        Cell& cell = m_cells.back();
        cell.ceiling = std::exchange(ceiling, false);

        // An actor that stands in spikes, or under the level, is hurt before it can jump.
        const bool survives =
            !cell.wall && cell.floorRow() < m_fallenRow + tuning::of(m_actor).jump &&
            std::ranges::none_of(
                inside, [&](std::uint32_t index) { return m_covers[index].role == Role::Deadly; });
        unsigned sealedIn = 0;
        for (; change != changes.end() && change->first == bottom; ++change) {
            const Cover& cover = m_covers[change->second];
            if (cover.box.top != bottom) {
                std::erase(inside, change->second);
                work += inside.size() / 64;
                ceiling = ceiling || cover.role == Role::Solid || cover.role == Role::Brittle;
                continue;
            }
            inside.push_back(change->second);
            if (cover.role != Role::Solid && cover.role != Role::Brittle && cover.role != Role::Ledge)
                continue;
            cell.floor = survives;
            if (const Piece& piece = m_world->piece(cover.piece);
                !piece.has(trait::kOpens | trait::kCrumbles))
                sealedIn |= piece.realms;
        }
        cell.sealed = (sealedIn & m_realms) == m_realms;
        top = bottom;
    }
    return work;
}

void Space::addCell(const Box& box, std::span<const std::uint32_t> covers)
{
    Cell cell{.box = box, .dangerous = box.bottom > m_fallenRow};
    unsigned walledIn = 0;
    unsigned shutIn = 0;
    for (const std::uint32_t index : covers) {
        const Role role = m_covers[index].role;
        const Piece& piece = m_world->piece(m_covers[index].piece);
        if (role == Role::Solid)
            (piece.has(trait::kOpens) ? shutIn : walledIn) |= piece.realms;
        cell.wall = cell.wall || role == Role::Core;
        cell.swept = cell.swept || role == Role::Sweep;
        cell.dangerous = cell.dangerous || role == Role::Danger || role == Role::Deadly;
    }
    const bool isSolid = (walledIn & m_realms) == m_realms;
    cell.spiked = cell.wall && !isSolid && m_world->pieceOf(Actor::Light) != kNoPiece;
    cell.wall = cell.wall || isSolid;
    const auto isBarred = [](const Cell& any) { return any.wall && !any.spiked; };
    cell.gated = !isBarred(cell) && ((walledIn | shutIn) & m_realms) == m_realms;

    if (isBarred(cell) && m_cells.size() > m_slabs.back() && isBarred(m_cells.back())) {
        m_cells.back().box.bottom = box.bottom;
        return;
    }
    if (!isBarred(cell)) {
        cell.firstCover = static_cast<std::uint32_t>(m_coverLists.size());
        cell.coverCount = static_cast<std::uint32_t>(covers.size());
        m_coverLists.insert(m_coverLists.end(), covers.begin(), covers.end());
    }
    m_cells.push_back(cell);
}

void Space::linkSlabs()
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

CellIndex Space::cellAt(Point feet) const
{
    feet = {std::clamp(feet.x, -kFarOut, kFarOut - 1), std::clamp(feet.y, -kFarOut, kFarOut - 1)};
    const auto found = std::ranges::partition_point(m_cells, [&](const Cell& cell) {
        return cell.box.right <= feet.x || (cell.box.left <= feet.x && cell.box.bottom <= feet.y);
    });
    return static_cast<CellIndex>(found - m_cells.begin());
}

bool Space::reaches(std::span<const Unit> highest, const Box& feet, Budget& budget) const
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
