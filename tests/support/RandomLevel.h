#pragma once

#include "shared/level/Level.h"

#include <cstdint>

namespace weaver::test {

/// A small, crowded level with every type of piece: some of fractional size, some in one world only, some
/// inside each other, and moving platforms that may be fast and diagonal. It may be unwinnable, and its
/// actors may be buried. The same seed gives the same level on every machine.
Level randomLevel(std::uint64_t seed);

} // namespace weaver::test
