#pragma once

#include "editor/proof/heuristics/NavGraph.h"

namespace weaver::proof {

/// The NavGraph of every actor of a problem. The model must outlive it.
class NavGraphs {
public:
    /// None if the budget runs out, or the level is too large.
    static std::optional<NavGraphs> make(const ReachModel& model, Budget& budget);

    const ReachModel& model() const { return *m_model; }
    /// The actor must be in the level.
    const NavGraph& of(Actor actor) const { return *m_byActor[indexOf(actor)]; }

    WaypointIndex waypointOf(const State& state, Actor actor) const
    {
        return of(actor).waypointUnder(state.actor(actor).feet);
    }

    /// 0 if the actor is over nothing.
    std::uint32_t areaOf(const State& state, Actor actor) const
    {
        const WaypointIndex waypoint = waypointOf(state, actor);
        return waypoint == kNoWaypoint ? 0 : of(actor).waypoint(waypoint).area;
    }

private:
    explicit NavGraphs(const ReachModel& model) : m_model(&model) {}

    const ReachModel* m_model;
    std::array<std::optional<NavGraph>, kActorCount> m_byActor;
};

} // namespace weaver::proof
