#pragma once

#include "editor/proof/heuristics/NavGraphs.h"

namespace weaver::proof {

/// The first step of a relaxed plan. The relaxation is that no choice rules out another: an actor may be at
/// several waypoints at once, and one key opens every door of its lock.
struct Subgoal {
    Actor actor = Actor::Aria;
    /// In that actor's NavGraph: a Piece, or Harm.
    WaypointIndex target = kNoWaypoint;
    /// How many things the whole plan has left to do, this one included.
    int planLength = 0;
    /// The flags of the doors that the actor can pass now, in order.
    std::vector<std::uint32_t> open;
};

/// None if even a relaxed plan cannot win. With `damage`, the plan may use a respawn.
std::optional<Subgoal> nextSubgoal(const NavGraphs& graphs, const Run& run, bool damage, Budget& budget);

} // namespace weaver::proof
