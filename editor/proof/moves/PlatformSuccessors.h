#pragma once

#include "editor/proof/heuristics/PlanHeuristic.h"
#include "editor/proof/moves/Move.h"
#include "editor/proof/problem/Surroundings.h"
#include "shared/core/Random.h"

namespace weaver::proof {

using Moves = std::vector<Move>;

/// The moves that are worth trying from one state. None casts: those are in echo/EchoSuccessors.h.
class PlatformSuccessors {
public:
    /// `graphs` may be null. With `damage`, the moves include `respawn` where the level has it.
    PlatformSuccessors(const SearchProblem& problem, const NavGraphs* graphs, const State& state,
                       bool damage);

    /// Ways to follow the policy by that link, the likeliest first.
    Moves guided(const Policy& policy, const NavLink& link) const;
    /// Each verb in its plain form, to both sides.
    Moves plain() const;
    /// Moves with every figure drawn at random. Given enough of them, any way to play turns up.
    Moves drawn(Random& random, int count) const;

private:
    void addWalks(const Policy& policy, const NavLink& link, Moves& moves) const;
    void addLeaps(const NavLink& link, Moves& moves) const;
    void addWaits(Moves& moves) const;
    void addThrowAtLantern(Moves& moves) const;
    /// Adds each of the moves again with a flip before it, or in the air.
    void addFlips(Moves& moves) const;
    /// A move with nothing but its aim.
    Move aimedAt(const Waypoint& waypoint) const;
    Move drawOne(Random& random) const;
    bool mayThrow() const;

    const SearchProblem& m_problem;
    const NavGraphs* m_graphs;
    const State& m_state;
    bool m_damage;
    Point m_feet;
    Surroundings m_around;
};

} // namespace weaver::proof
