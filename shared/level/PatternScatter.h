#pragma once

#include "shared/level/PatternInstances.h"

namespace weaver {

/// Makes the instances of a scatter or a cluster, inside the level. Each instance has its own random
/// sequence, so adding one, or covering one with a solid, does not move the others. The number of attempts is
/// bounded by the pattern's count.
std::vector<Entity> strewItems(const Pattern& pattern, const PatternContext& context);

} // namespace weaver
