#pragma once

#include "editor/proof/heuristics/NavGraph.h"

namespace weaver::proof {

/// The NavGraph of every actor of a problem. The terrain must outlive it.
class NavGraphs {
public:
    /// None if the budget runs out, or the level is too large.
    static std::optional<NavGraphs> make(const Terrain& terrain, Budget& budget)
    {
        NavGraphs graphs{terrain};
        for (const Actor actor : terrain.world().actors()) {
            graphs.m_byActor[indexOf(actor)] = NavGraph::make(terrain, actor, budget);
            if (!graphs.m_byActor[indexOf(actor)])
                return std::nullopt;
        }
        return graphs;
    }

    const Terrain& terrain() const { return *m_terrain; }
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
    explicit NavGraphs(const Terrain& terrain) : m_terrain(&terrain) {}

    const Terrain* m_terrain;
    std::array<std::optional<NavGraph>, kActorCount> m_byActor;
};

} // namespace weaver::proof
