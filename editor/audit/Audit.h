#pragma once

#include "editor/audit/Finding.h"
#include "shared/sim/World.h"

#include <vector>

namespace weaver {

/// Runs every rule. The gravest findings come first, and a level always gives them in the same order.
/// It may run on any thread.
std::vector<Finding> audit(const World& world);

} // namespace weaver
