#pragma once

#include "editor/proof/reach/Arc.h"
#include "editor/proof/reach/Zones.h"

#include <optional>
#include <span>

namespace weaver::proof {

using CellIndex = std::uint32_t;
constexpr CellIndex kNoCell = std::numeric_limits<CellIndex>::max();
/// Further out than any piece.
constexpr Unit kFarOut = 1 << 29;

/// A rectangle of positions of the feet, all of which lie in the same zones.
struct Cell {
    /// It holds its left and top edges, and not its right and bottom ones.
    Box box;
    /// The highest cell on each side that shares rows with it. The others follow that one.
    CellIndex left = kNoCell;
    CellIndex right = kNoCell;
    std::uint32_t firstZone = 0;
    std::uint32_t zoneCount = 0;
    /// No actor is ever here, unless it is `spiked`.
    bool wall = false;
    /// It is a wall only because of spikes, in a level where a ghost may carry its rider through them.
    bool spiked = false;
    /// No actor is here while certain doors are shut.
    bool gated = false;
    /// An actor may stand on its bottom row.
    bool floor = false;
    /// Nothing ever falls out of its bottom row.
    bool sealed = false;
    /// A jump may be stopped at its top row.
    bool ceiling = false;
    /// A moving platform may carry or push an actor here.
    bool swept = false;
    /// An actor may be hurt here.
    bool dangerous = false;
    /// An actor that ends a tick here is hurt. It is `fatal` if, besides, no actor's own move leaves it
    /// sideways.
    bool deadly = false;
    bool fatal = false;
    /// It is in the Guarded zone of a lantern.
    bool guarded = false;

    bool isSolid() const { return wall && !spiked; }
    Unit floorRow() const { return box.bottom - 1; }
};

/// One actor's configuration space: every position of its feet, cut into vertical slabs, and each slab into
/// cells. Cells are numbered from the top of each slab in turn, so the cell below has the next index.
class ConfigSpace {
public:
    /// None if the budget runs out or the level is too large.
    static std::optional<ConfigSpace> make(const World& world, Actor actor, const ZoneOptions& options,
                                           Budget& budget);

    Actor actor() const { return m_actor; }
    const Arc& arc() const { return m_arc; }
    std::span<const Cell> cells() const { return m_cells; }
    const Cell& cell(CellIndex index) const { return m_cells[index]; }
    CellIndex cellAt(Point feet) const;
    /// Calls `visit(index)` for each cell that overlaps the box.
    template <class Visit>
    void forEachIn(const Box& feet, Visit visit) const
    {
        const Box box = intersection(feet, {-kFarOut, -kFarOut, kFarOut, kFarOut});
        for (CellIndex first = isEmpty(box) ? kNoCell : cellAt({box.left, box.top}); first != kNoCell;) {
            CellIndex index = first;
            do
                visit(index);
            while (m_cells[index++].box.bottom < box.bottom);
            first = m_cells[first].box.right < box.right ? m_cells[first].right : kNoCell;
            while (first != kNoCell && m_cells[first].box.bottom <= box.top)
                ++first;
        }
    }
    /// Calls `visit(index)` for each cell to its left or right that shares rows with it.
    template <class Visit>
    void forEachBeside(CellIndex index, Visit visit) const
    {
        const Cell& cell = m_cells[index];
        for (CellIndex beside : {cell.left, cell.right})
            for (bool more = beside != kNoCell; more; more = m_cells[beside++].box.bottom < cell.box.bottom)
                visit(beside);
    }
    /// Whether any position in `feet` is reached. `highest` holds the highest reached row of each cell.
    bool reaches(std::span<const Unit> highest, const Box& feet, Budget& budget) const;

    /// Feet on this row or below have fallen out of the level.
    Unit fallenRow() const { return m_fallenRow; }
    /// No actor moves sideways on this row or below. It is `fallenRow`, unless a platform or a respawn may
    /// put the actor down there before its move.
    Unit lastRow() const { return m_lastRow; }

    const Zone& zone(std::uint32_t index) const { return m_zones[index]; }
    /// The indices of its zones. A wall has none, unless it is spiked.
    std::span<const std::uint32_t> zonesOn(const Cell& cell) const
    {
        return std::span{m_zoneLists}.subspan(cell.firstZone, cell.zoneCount);
    }

    bool hasZone(const Cell& cell, PieceIndex piece, ZoneKind kind) const;
    /// The indices of the Guarded zones.
    std::span<const std::uint32_t> guards() const { return m_guards; }
    /// Every zone is on this row or below.
    Unit skyRow() const { return m_skyRow; }

    /// Whether some world has no solid in the cell but doors for whose flag `isOpen` holds.
    template <class IsOpen>
    bool isPassable(const Cell& cell, IsOpen isOpen) const
    {
        if (!cell.gated)
            return !cell.isSolid();
        unsigned blocked = 0;
        for (const std::uint32_t index : zonesOn(cell)) {
            const Piece& piece = m_world->piece(m_zones[index].piece);
            if (m_zones[index].kind == ZoneKind::Solid && !(piece.has(trait::kOpens) && isOpen(piece.flag)))
                blocked |= piece.realms;
        }
        return (blocked & m_realms) != m_realms;
    }

private:
    ConfigSpace(const World& world, Actor actor, Realms realms);

    bool mayBePutUnderTheLevel() const;
    std::vector<Unit> slabEdges(Unit widest) const;
    /// Returns the work done.
    std::size_t addSlab(Unit left, Unit right, std::span<const std::uint32_t> zones);
    void addCell(const Box& box, std::span<const std::uint32_t> zones);
    void linkSlabs();

    const World* m_world;
    Actor m_actor;
    Realms m_realms;
    Arc m_arc;
    Unit m_fallenRow;
    Unit m_lastRow;
    Unit m_skyRow;
    std::vector<std::uint32_t> m_guards;
    std::vector<Zone> m_zones;
    std::vector<std::uint32_t> m_zoneLists;
    std::vector<Cell> m_cells;
    /// The first cell of each slab.
    std::vector<CellIndex> m_slabs;
};

} // namespace weaver::proof
