#pragma once

#include "shared/level/LevelEdit.h"

namespace weaver {

/// Makes `inverse`, which undoes one edit, undo the next one too. `later` is the inverse of that next edit.
void extendInverse(LevelEdit& inverse, LevelEdit later);

/// The edit that turns one level into the other.
LevelEdit editBetween(const Level& from, const Level& to);

/// The ids of the entities that the edit puts.
std::vector<std::string> idsPutBy(const LevelEdit& edit);

} // namespace weaver
