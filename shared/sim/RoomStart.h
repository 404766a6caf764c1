#pragma once

#include "shared/sim/State.h"
#include "shared/sim/World.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Where a room begins.

namespace weaver {

/// The first room of that name. Null if there is none, or the name is empty.
const Room* roomNamed(const LevelProperties& level, std::string_view name);

/// Whether the room begins and is won exactly as the level is.
bool isWholeLevel(const Room& room);

/// The room's `start`, at the checkpoint of its `from`. None means a fresh load.
std::optional<Snapshot> startOf(const Room& room);

/// The state in which the room begins, less any part of its `start` that does not fit the level.
State firstStateOf(const World& world, const Room& room);

/// The ids of the entities that the snapshot names, in no order.
std::vector<std::string> idsNamedBy(const Snapshot& snapshot);

/// A sentence, if the room's `start` names another checkpoint than its `from`.
std::optional<std::string> startConflictOf(const Room& room);

/// The same, or else a sentence about the first part of its `start` that the level has no place for.
std::optional<std::string> startFaultOf(const World& world, const Room& room);

} // namespace weaver
