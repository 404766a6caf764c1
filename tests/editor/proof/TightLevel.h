#pragma once

#include "shared/level/Level.h"

#include <cstdint>

// Small levels around one obstacle, whose sizes lie on both sides of what can be passed.

namespace weaver::test {

/// The light before a crawlway with a pit or spikes in it, at times with a shrine, a gallery or a pocket.
Level crawlwayLevel(std::uint64_t seed);

/// Lanterns in a low passage, at times with a hole in its roof, a kerb, a door or a checkpoint.
Level lanternLevel(std::uint64_t seed);

/// Moving platforms over a pit, in step or not, at times with a Shadow Wall across their way.
Level rideLevel(std::uint64_t seed);

/// Aria just off the edge of a floor, and Shadow on it. At times there is a ledge, spikes or a checkpoint.
Level brinkLevel(std::uint64_t seed);

} // namespace weaver::test
