#pragma once

#include "shared/core/Result.h"
#include "shared/level/LevelEdit.h"

namespace weaver {

/// Gives these pieces another type. Each keeps its id, its rectangle and the fields that the new type has
/// too. A channel becomes a lock of the same name, and a lock a channel, so a pair stays linked even if its
/// two ends are changed one at a time. The id of a pattern changes what the pattern repeats. It fails for an
/// unknown id, a second actor of a type, and a checkpoint that a room names.
Result<LevelEdit> retypePieces(const Level& level, std::span<const std::string> ids, EntityType type);

} // namespace weaver
