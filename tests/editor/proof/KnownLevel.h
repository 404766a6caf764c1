#pragma once

#include "shared/level/Level.h"

#include <cstdint>
#include <string>

namespace weaver::test {

/// A level whose answer follows from how it was built, and owes nothing to the solver.
struct KnownLevel {
    Level level;
    bool solvable = true;
    /// Its sections from left to right. The broken one is marked with `!`.
    std::string recipe;
};

/// A row of sections, 40 to 200 tiles wide: gaps, steps, towers, backtracking for keys, held-plate relays,
/// throws, Shadow Walls, mirror crossings, ferries, lifts and lanterns, for one actor or for both. Each is
/// well within what every actor can do. The unsolvable twin of a seed is the same level with one section
/// broken. With `figures`, the level sets them, and is stretched to suit their jumps.
KnownLevel knownLevel(std::uint64_t seed, bool solvable, const Figures& figures = {});

} // namespace weaver::test
