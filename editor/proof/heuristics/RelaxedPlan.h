#pragma once

#include "editor/proof/heuristics/NavGraphs.h"

namespace weaver::proof {

/// The first step of a relaxed plan. The relaxation is that no choice rules out another: an actor may be at
/// several waypoints at once, and one key opens every door of its lock.
struct Subgoal {
    Actor actor = Actor::Aria;
    /// In that actor's NavGraph: a Piece, Harm, or a place on the way to one.
    WaypointIndex target = kNoWaypoint;
    /// How many things the whole plan has left to do, this one included.
    int planLength = 0;
    /// The flags of the doors on its ways there that the actor can pass now, in order.
    std::vector<std::uint32_t> open;
};

/// The way that a whole plan takes through a level of many doors. Later plans look only a few doors along it,
/// so that they cost the same however long the level is.
struct Course {
    struct Way {
        /// By waypoint: how many doors the way has still to pass, or -1 off it. Empty if the actor has none.
        std::vector<int> doorsLeft;
        WaypointIndex end = kNoWaypoint;
    };
    /// By Actor.
    std::array<Way, kActorCount> ways;
};

/// None if the level has few doors on the way, or no plan.
std::optional<Course> courseFrom(const NavGraphs& graphs, const Run& run, Budget& budget);

/// None if even a relaxed plan cannot win. With `damage`, the plan may use a respawn. `course` may be null.
std::optional<Subgoal> nextSubgoal(const NavGraphs& graphs, const Course* course, const Run& run, bool damage,
                                   Budget& budget);

} // namespace weaver::proof
