#pragma once

#include "shared/scene/Debris.h"
#include "shared/sim/Events.h"

#include <vector>

namespace weaver {

/// The short-lived particles that events leave: ripples, puffs of dust and debris.
class Particles {
public:
    /// Ages what there is by a tick, and adds what this tick's events call for.
    void advance(const World& world, const State& state, const Events& events);
    /// `blend` goes from 0 at the last tick but one to 1 at the last.
    void draw(DrawList& list, double blend) const;

private:
    /// A ring that grows and fades.
    struct Ripple {
        Vec2 centre;
        Vec2 size;
        Colour colour = 0;
        Tick life = 0;
        Tick age = 0;
    };

    void react(const World& world, const State& state, const Event& event);
    void addDebris(const World& world, const State& state, const Debris::Recipe& recipe);

    std::vector<Ripple> m_ripples;
    std::vector<Debris> m_debris;
};

} // namespace weaver
