#pragma once

#include "shared/level/PatternInstances.h"

namespace weaver {

/// The instances of a scatter or a cluster, inside the level. Each has random numbers of its own, so one more
/// instance, or a solid put down on one, leaves the others where they were. Its tries are bounded by its
/// count.
std::vector<Entity> strewItems(const Pattern& pattern, const PatternContext& context);

} // namespace weaver
