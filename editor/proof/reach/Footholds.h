#pragma once

#include "editor/proof/reach/ConfigSpace.h"

namespace weaver::proof {

/// How low in each cell a lone light may be, if a ghost at that place is ever to be of use.
///
/// Damage ends every ghost, and a ghost comes to a place only after the light has. So for a ghost to bear the
/// light, the light must have gone on from that place to a foothold. Either it was still rising or able to
/// jump there, and so was at most a grace's drop below its last foothold; or it was falling, and so was above
/// its next one. That next one cannot be the ghost at this very place, whose top is higher. Hence the places
/// follow from the footholds by induction, and a fall into spikes or out of the level leaves none.
///
/// For a ghost to open a door to any purpose, it is also enough that the light goes on to a door, or to a
/// shrine at which to cast. The world and the space must outlive it.
class Footholds {
public:
    Footholds(const World& world, const ConfigSpace& space);

    /// Notes that the light may land, or be picked up, in `part` of the cell. It may stand on the rows down
    /// to `ground`, which is at most a ghost's step above the lowest.
    void add(CellIndex cell, const Box& part, Unit ground, Budget& budget);

    /// The lowest row of the cell at which a ghost may bear the light, or press a plate. -kFarOut for none.
    Unit lowestToBear(CellIndex cell) const { return m_lowest[cell]; }
    Unit lowestToPress(CellIndex cell) const { return std::max(m_lowest[cell], m_aboveDoors[cell]); }

private:
    using Place = std::pair<CellIndex, Unit>;

    /// How far below a foothold the light may be, that many ticks' run to the side of it.
    Unit depthAt(int ticks, bool mayJump) const;
    /// Lowers `rows` to that place, and in every cell from which a fall of any length may come to it.
    /// Returns the work done.
    int spreadUpwards(Place place, std::vector<Unit>& rows);

    const ConfigSpace* m_space;
    /// Past this height above a foothold, the distance from it is ignored.
    Unit m_nearHeight;
    /// By tick after it last stood: the lowest that it may be, then or later, while it rises or can jump.
    std::vector<Unit> m_dips;
    std::vector<Unit> m_lowest;
    /// The part of `m_lowest` that has been spread without regard to distance.
    std::vector<Unit> m_far;
    std::vector<Unit> m_aboveDoors;
    /// Scratch for `add`: the rows that one foothold has given.
    std::vector<Unit> m_near;
};

} // namespace weaver::proof
