#pragma once

#include "shared/level/Level.h"

#include <cstdint>

namespace weaver::test {

/// Platforms, walls, doors and their triggers scattered over a pit, with no thought for whether it can be
/// won. Unlike `randomLevel`, much of it is out of reach, so a claim that something is can be put to the
/// test.
Level scatteredLevel(std::uint64_t seed);

} // namespace weaver::test
