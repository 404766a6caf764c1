#pragma once

#include "shared/level/LevelEdit.h"

namespace weaver {

/// Makes `inverse`, which undoes one edit, undo the next one too. `later` is the inverse of that next edit.
void extendInverse(LevelEdit& inverse, LevelEdit later);

/// The ids of the entities that the edit puts.
std::vector<std::string> idsPutBy(const LevelEdit& edit);

/// The ids of the patterns that the edit adds to that level, or changes.
std::vector<std::string> patternsPutBy(const LevelEdit& edit, const Level& level);

bool resizes(const LevelEdit& edit, const Level& level);

} // namespace weaver
