#pragma once

#include "shared/core/Random.h"
#include "shared/sim/Input.h"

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

} // namespace weaver::test
