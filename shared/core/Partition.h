#pragma once

#include "shared/core/Region.h"

namespace weaver {

/// Cuts a region into boxes with level cuts alone. The boxes are in the order of their tops, then from the
/// left.
std::vector<Box> stackedBoxes(const Region& region);

/// Cuts a region into the fewest boxes, in the same order. Where there is a choice, they are wide rather than
/// tall. A region too intricate to solve in a few milliseconds gets its `stackedBoxes`.
std::vector<Box> fewestBoxes(const Region& region);

} // namespace weaver
