#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/World.h"

#include <string>
#include <vector>

namespace weaver {

/// A state in words, as pairs of a name and its value. Places are in tiles, speeds in tiles a second,
/// and times in ticks.
std::vector<std::pair<std::string, std::string>> stateRows(const World& world, const State& state);

/// "Door unlocked"
std::string_view labelOf(EventKind kind);

} // namespace weaver
