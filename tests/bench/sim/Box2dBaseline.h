#pragma once

#include "shared/sim/World.h"

#include <box2d/box2d.h>

#include <span>
#include <vector>

namespace weaver::test {

/// A level as a b2World, which goes along a run that the simulation has made. It has the same solids, a
/// dynamic body for each actor, and a kinematic one for each lantern and moving platform.
///
/// It is given the easier job: no rules, no sensors and no sight lines, and an actor who stands still may
/// sleep.
class Box2dBaseline {
public:
    /// `run` is the state at the start and after each tick.
    Box2dBaseline(const World& world, std::span<const State> run);

    /// Steps through the whole run, once. Returns the furthest that an actor was from its place, in tiles.
    float play();

private:
    struct Mover {
        b2Body* body = nullptr;
        /// Its centre in each state of the run.
        std::vector<b2Vec2> places;
    };

    /// A door opens or shuts, or a flip adds or removes a solid.
    struct Change {
        std::size_t tick = 0;
        b2Body* body = nullptr;
        bool solid = false;
    };

    b2Body* addBody(b2BodyType type, const Box& box, std::uint16_t category, std::uint16_t mask);

    b2World m_world;
    std::size_t m_stateCount;
    std::vector<Mover> m_movers;
    std::vector<Change> m_changes;
};

} // namespace weaver::test
