#pragma once

#include "editor/proof/reach/Footholds.h"
#include "editor/proof/reach/GhostReach.h"

namespace weaver::proof {

/// The fine model of ghosts: where, cell by cell, one may bear an actor, and which plates one may press.
///
/// A ghost is only at a place of the light's memory or at its reflection, and its rider is on its top, or was
/// scraped off within one tick's carry of there. That carry is bounded by height: a ghost outruns the light
/// only where the light rode another ghost, which was a body's height lower. So each such storey above the
/// lowest place adds at most the light's own move. The model must outlive it.
class GhostFloors {
public:
    /// False for a state with a memory or ghosts, which may have come from anywhere. Nor does the argument
    /// hold once the light may meet a moving platform, which may push it by any distance.
    static bool appliesTo(const ReachModel& model, const State& from);

    GhostFloors(const ReachModel& model, const State& from);

    /// Notes that the actor may stand on the cell's floor, or be borne by a ghost in that part of it.
    void noteFloor(Actor actor, CellIndex cell, Budget& budget);
    void noteRide(Actor actor, CellIndex cell, const Box& part, Budget& budget);
    /// Takes in the casts and footholds so far. Returns whether a ghost may now be anywhere new.
    bool update(const GhostReach& casts, Budget& budget);

    /// The part of the cell in which a ghost may bear, lift or carry the actor. It may be empty.
    Box bearingIn(Actor actor, CellIndex cell) const;
    /// The lowest row of that part on which it may stand. The rows below are those from which it steps up.
    Unit groundIn(Actor actor, CellIndex cell) const;
    /// The most that a ghost moves an actor in a tick in which its feet pass that row.
    Point carryAt(Unit row) const;
    /// The same, for an actor that ends a tick with its feet in that box.
    Point carryFrom(Actor actor, const Box& feet) const;

    bool mayPress(PieceIndex plate, const GhostReach& casts, Budget& budget) const;
    /// How far sideways it is from a plate to the nearest door of its channel, and how far a lone light may
    /// get while a ghost holds the plate. None if that is far enough, or nothing is known.
    std::optional<std::pair<Unit, Unit>> shortfallFrom(PieceIndex plate, const GhostReach& casts) const;

    std::size_t bytes() const { return m_places.size() * (2 * sizeof(Box) + 4 * sizeof(Unit)); }

private:
    Point speedAt(Unit ghostRow) const;
    void addPlaces(const Box& feet, std::span<const PieceIndex> shrines, Budget& budget);
    bool mayBeIn(const Box& feet, const GhostReach& casts, Budget& budget) const;

    const ReachModel* m_model;
    /// Only for a light that is alone. Another actor can use a ghost while the light falls to its death.
    std::optional<Footholds> m_footholds;
    /// No ghost that bears the light is below this row.
    Unit m_lowestRow;
    Unit m_storey;
    Point m_topSpeed;
    /// The most that a ghost has been found to carry the light sideways in a tick.
    Unit m_fastestCarry = 0;
    std::size_t m_shrineCount = 0;
    /// The box round every ghost's feet.
    Box m_range;
    /// By cell of the light: the places that have been added.
    std::vector<Box> m_places;
    /// By actor and cell: the box round what may bear it there, not yet cut to the cell or the range.
    std::array<std::vector<Box>, kActorCount> m_bearings;
};

} // namespace weaver::proof
