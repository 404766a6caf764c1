#pragma once

#include "shared/level/LevelEdit.h"

namespace weaver {

/// Adds to the edit, which must have `properties`, what turns the pattern into plain pieces. They keep their
/// ids, so replays and rooms still fit, and mirrors of the pattern mirror them. The first takes its note.
void breakUp(LevelEdit& edit, const Pattern& pattern, std::span<const Entity> instances);

} // namespace weaver
