#pragma once

#include "editor/proof/search/PlaceGraph.h"

namespace weaver::proof {

/// The PlaceGraph of every actor of a problem. The terrain must outlive it.
class Atlas {
public:
    /// None if the budget runs out, or the level is too large.
    static std::optional<Atlas> make(const Terrain& terrain, Budget& budget)
    {
        Atlas atlas{terrain};
        for (const Actor actor : terrain.world().actors()) {
            atlas.m_graphs[indexOf(actor)] = PlaceGraph::make(terrain, actor, budget);
            if (!atlas.m_graphs[indexOf(actor)])
                return std::nullopt;
        }
        return atlas;
    }

    const Terrain& terrain() const { return *m_terrain; }
    /// The actor must be in the level.
    const PlaceGraph& of(Actor actor) const { return *m_graphs[indexOf(actor)]; }

    PlaceIndex placeOf(const State& state, Actor actor) const
    {
        return of(actor).placeUnder(state.actor(actor).feet);
    }

    /// 0 if the actor is over nothing.
    std::uint32_t districtOf(const State& state, Actor actor) const
    {
        const PlaceIndex place = placeOf(state, actor);
        return place == kNoPlace ? 0 : of(actor).place(place).district;
    }

private:
    explicit Atlas(const Terrain& terrain) : m_terrain(&terrain) {}

    const Terrain* m_terrain;
    std::array<std::optional<PlaceGraph>, kActorCount> m_graphs;
};

} // namespace weaver::proof
