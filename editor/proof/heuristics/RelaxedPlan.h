#pragma once

#include "editor/proof/heuristics/NavGraphs.h"

namespace weaver::proof {

/// The next thing to do, by a plan that supposes that no choice rules out another: an actor may be in several
/// waypoints, and a key fits every door of its lock.
struct Subgoal {
    Actor actor = Actor::Aria;
    /// In that actor's NavGraph: a Piece, or Harm.
    WaypointIndex target = kNoWaypoint;
    /// How many things the whole plan has left to do, this one included.
    int steps = 0;
    /// The flags of the doors that the actor can pass now, in order.
    std::vector<std::uint32_t> open;
};

/// None if even such a plan cannot win. With `damage`, the plan may use a respawn.
std::optional<Subgoal> nextSubgoal(const NavGraphs& graphs, const Run& run, bool damage, Budget& budget);

} // namespace weaver::proof
