#pragma once

#include "shared/sim/World.h"

#include <cstdint>

namespace weaver::test {

/// The baseline: A* on the time so far plus the time to run straight to the goal. Each action is held for a
/// few ticks, and states that agree to within a few pixels are merged. Returns whether it won within `budget`
/// ticks.
bool winsByPlainAStar(const World& world, std::int64_t budget);

} // namespace weaver::test
