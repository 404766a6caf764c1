#pragma once

#include "editor/proof/reach/ReachModel.h"

namespace weaver::proof {

/// Where ghosts may ever be, and so which plates they may press and whom they may carry. A ghost goes only
/// where the light has been, or where a shrine reflects that. Veils only cut a path short, and are left out.
/// The model must outlive it.
class GhostReach {
public:
    /// Starts with the ghosts of that state, before any further cast.
    GhostReach(const ReachModel& model, const State& from);

    /// False if the state has a ghost or a memory that no play could have made, and that is not modelled.
    bool isSound() const { return m_sound; }
    /// Whether the light may be active, and the task leaves it a cast.
    bool mayCast() const { return m_castsLeft > 0; }
    /// The most ghosts that may be solid at once.
    int mostGhosts() const { return m_mostGhosts; }
    /// The most that a ghost may move its rider in a tick. kFarOut if there is no bound: the light can run on
    /// a running ghost, so each cast may be faster than the last.
    Point topSpeed() const { return m_topSpeed; }

    /// Adds the ghosts of a cast. `highest` is the highest row that the light may have been in, by cell, and
    /// `cells` are those in which that has changed since the last call. Returns whether the ghosts may do
    /// anything that the others could not.
    bool addCast(std::span<const Unit> highest, std::span<const CellIndex> cells, Budget& budget);
    void spendCast() { --m_castsLeft; }
    void forbidCasts() { m_castsLeft = 0; }

    /// By cell of the light: the highest row that a cast so far may have remembered, or kFarOut.
    std::span<const Unit> remembered() const { return m_remembered; }
    /// The shrines at which a cast so far may have been made.
    std::span<const PieceIndex> shrines() const { return m_shrines; }
    /// The plates that a ghost may press, in the order in which they were found.
    std::span<const PieceIndex> plates() const { return m_plates; }
    /// Bounding boxes of the ghosts' feet. Each ghost stays within one of them.
    std::span<const Box> ranges() const { return m_ranges; }

    std::size_t bytes() const { return m_remembered.size() * sizeof(Unit) + m_ranges.size() * sizeof(Box); }

private:
    void addGhost(const Ghost& ghost);
    /// Notes the speeds along a path of the start state, and returns its bounding box.
    Box measure(std::span<const Point> path);
    /// Whether the memory may hold a place in that box.
    bool mayRemember(const Box& feet, Budget& budget) const;
    bool addRange(const Box& range);
    bool list(PieceIndex piece, std::vector<PieceIndex>& pieces);

    const ReachModel* m_model;
    bool m_sound = true;
    int m_castsLeft = 0;
    int m_mostGhosts = 0;
    Point m_topSpeed;
    /// The memory of the start state, and the box round all that may be remembered.
    std::vector<Point> m_memory;
    std::optional<Box> m_bounds;
    std::vector<Unit> m_remembered;
    std::vector<PieceIndex> m_shrines;
    std::vector<PieceIndex> m_plates;
    /// By piece: whether it is among those shrines or plates.
    std::vector<bool> m_isListed;
    bool m_hasCast = false;
    std::vector<Box> m_ranges;
};

/// Those places of the feet, mirrored about the shrine.
Box reflection(const Box& feet, const Piece& shrine);

/// The places of the actor's feet at which a ghost, with its own feet in that box, may bear it.
Box feetOnGhostIn(const World& world, const Box& ghostFeet, Actor actor);

} // namespace weaver::proof
