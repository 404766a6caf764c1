#pragma once

#include "shared/level/Level.h"

#include <optional>
#include <string>
#include <string_view>

// Where a room begins.

namespace weaver {

/// The first room of that name. Null if there is none, or the name is empty.
const Room* roomNamed(const LevelProperties& level, std::string_view name);

/// The room's `start`, at the checkpoint of its `from`. None means a fresh load.
std::optional<Snapshot> startOf(const Room& room);

/// A sentence, if the room's `start` names another checkpoint than its `from`.
std::optional<std::string> startConflictOf(const Room& room);

} // namespace weaver
