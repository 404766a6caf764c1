#pragma once

#include "shared/level/Level.h"

#include <cstdint>

namespace weaver::test {

/// Platforms, walls, doors and their triggers scattered over a pit, with no thought for whether it can be
/// won. Unlike `randomLevel`, much of it is out of reach, so a claim that something is can be put to the
/// test.
Level scatteredLevel(std::uint64_t seed);

/// The same with crumble, shrines and veils, and nearly always the light.
Level scatteredEchoLevel(std::uint64_t seed);

/// Roofed chambers with doors, walls, ledges or crumble between them, and the light in one. A ladder of
/// ghosts goes anywhere in the open, so only such a level keeps much out of reach when casts are allowed.
Level chamberedLevel(std::uint64_t seed);

/// One row of such chambers, in which each door has a plate of its own on the side of the start. Most can be
/// won, with a cast for each door.
Level corridorLevel(std::uint64_t seed);

} // namespace weaver::test
