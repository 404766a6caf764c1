#pragma once

#include "editor/proof/Blocker.h"

// How every view shows a blocker, so that all give the same figures.

namespace weaver {

/// A place in tiles, to two decimals.
double roundedTiles(Unit units);
/// A miss in tiles, to two decimals, or to as many as keep it above 0.
double shortfallInTiles(Unit units);

/// "0.89 tiles".
std::string describeShortfall(Unit units);
/// "height from 11.69, 15 to 12, 11: 0.89 tiles short"
std::string describe(const Blocker& blocker);

/// A tile above each of its ends, and all between.
Box areaOf(const Blocker& blocker);

} // namespace weaver
