#pragma once

#include "shared/core/Random.h"
#include "shared/sim/World.h"

namespace weaver::test {

/// A restless player: runs one way for a while, jumps often, and taps every other button now and then.
/// The same seed gives the same inputs on every machine.
class RandomInput {
public:
    explicit RandomInput(std::uint64_t seed) : m_random(seed) {}

    /// The input for the next tick.
    Input next();

private:
    Random m_random;
    Input m_held;
};

/// A player who is after ghosts: by turns it roams, pauses, hops on the spot and casts in the air, goes to a
/// plate or a shrine and casts there, runs for a door, and chases a ghost with whichever actor is active, to
/// get on it and ride. It is as repeatable. The world must outlive it.
class RandomRider {
public:
    RandomRider(const World& world, std::uint64_t seed) : m_world(&world), m_random(~seed), m_restless(seed)
    {
    }

    /// The input for the tick after that state.
    Input next(const State& state);

private:
    enum class Whim : std::uint8_t { Roam, Pause, Hop, Visit, Chase };

    /// One of the plates, doors, shrines and things to touch that are near the active actor's rows, or null.
    const Piece* anySight(const State& state);
    Input visit(const State& state);
    Input chase(const State& state);
    /// Presses jump on the ground, and lets go at some tick of the rise.
    bool hop(const State& state);

    const World* m_world;
    Random m_random;
    RandomInput m_restless;
    Whim m_whim = Whim::Roam;
    int m_ticksLeft = 0;
    bool m_chasesOldest = false;
    const Piece* m_sight = nullptr;
};

} // namespace weaver::test
