#pragma once

#include "editor/proof/heuristics/PlanHeuristic.h"
#include "editor/proof/moves/Move.h"
#include "editor/proof/problem/Scale.h"
#include "editor/proof/problem/Surroundings.h"
#include "shared/core/Random.h"

namespace weaver::proof {

using Moves = std::vector<Move>;

/// The successor generator of the greedy search: the moves to try from one state. It plans no casts.
class PlatformSuccessors {
public:
    /// `graphs` may be null. With `damage`, the moves include `respawn` where the level has it.
    PlatformSuccessors(const SearchProblem& problem, const NavGraphs* graphs, const State& state,
                       bool damage);

    /// The preferred moves: ways to take the link that the heuristic chose, the likeliest first.
    Moves preferred(const Policy& policy, const NavLink& link) const;
    /// The moves that are tried everywhere, to both sides. A new move goes here.
    Moves basic() const;
    /// Moves with every figure sampled at random. They find what the other two lists miss.
    Moves sampled(Random& random, int count) const;

private:
    /// A swap. If the other actor is to press a plate in passing, this one first steps up to its door.
    Move swapFor(const Policy& policy, const NavLink& link) const;
    /// Puts before the leaps the same again, each with a swap to an actor that waits at a door.
    void addHandOvers(Moves& moves) const;
    void addWalks(const Policy& policy, const NavLink& link, Moves& moves) const;
    /// For a way onto or off a moving platform: a wait until the jump is an easy one, and the jump.
    void addTimedLeap(const Policy& policy, const NavLink& link, Moves& moves) const;
    void addLeaps(const NavLink& link, Moves& moves) const;
    /// The leaps that only some figures call for: with a long run-up, a part of a long grace, or a cut jump.
    void addLeapsForFigures(const NavLink& link, int side, Moves& moves) const;
    /// The x up to which the floor goes back from that waypoint, away from `side`, but for little more than
    /// `length`.
    Unit endOfRunway(WaypointIndex from, int side, Unit length) const;
    void addWaits(Moves& moves, bool forPlatforms) const;
    void addThrowAtLantern(Moves& moves) const;
    /// Adds each move that would get as far as the goal again, aimed at a place where the actor waits beside
    /// it.
    void stopShortOf(PieceIndex goal, Moves& moves) const;
    /// Adds each of the moves again with flips as they are needed, with one before it, and with some in the
    /// air.
    void addFlips(Moves& moves) const;
    /// The move with that waypoint for its aim.
    Move aimedAt(const Waypoint& waypoint, Move move = {}) const;
    /// A standing jump that steers for that x.
    Move jumpTo(Unit x) const { return {.jumpTicks = Move::kTapJump, .aim = {x, m_feet.y}}; }
    Move sampleOne(Random& random) const;
    bool mayThrow() const;

    const SearchProblem& m_problem;
    const NavGraphs* m_graphs;
    const State& m_state;
    bool m_damage;
    Point m_feet;
    Surroundings m_around;
    Scale m_scale;
    /// In ticks: long enough to cross a waypoint.
    Tick m_runUp;
};

} // namespace weaver::proof
