#pragma once

#include "shared/level/Level.h"

#include <cstdint>

namespace weaver::test {

/// A small, crowded level with Aria, Shadow and the campaign's types of piece: some of fractional size, some
/// in one world only, some inside each other, and moving platforms that may be fast and diagonal. It may be
/// unwinnable, and its actors may be buried. The same seed gives the same level on every machine.
Level randomLevel(std::uint64_t seed);

/// The same with every type of the catalogue. Nearly all hold the light, and some all three actors.
Level randomEchoLevel(std::uint64_t seed);

} // namespace weaver::test
