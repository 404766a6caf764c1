#pragma once

#include "shared/level/Level.h"

#include <cstdint>

namespace weaver::test {

/// Figures for every actor: some at their defaults, many near them, some anywhere in their range and some at
/// its very ends. The same seed gives the same figures on every machine.
Figures randomFigures(std::uint64_t seed);

/// The same level with these for its `rules.actors`.
Level withFigures(const Level& level, Figures figures);

} // namespace weaver::test
