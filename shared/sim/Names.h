#pragma once

#include "shared/level/Actor.h"
#include "shared/sim/State.h"

#include <string_view>

// The words that files and `--json` use for the simulation's values.

namespace weaver {

std::string_view nameOf(Realm realm);
std::string_view nameOf(Outcome outcome);
std::string_view nameOf(Facing facing);
std::string_view nameOf(LanternMode mode);

} // namespace weaver
