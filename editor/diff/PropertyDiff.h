#pragma once

#include "editor/diff/Difference.h"
#include "shared/level/References.h"

namespace weaver {

/// Adds the differences that are not in a piece: patterns, rooms, figures, and the level's own properties.
/// `renames` gives the new ids of pieces, so that what merely follows a rename is not listed. Null stands for
/// a level that does not exist on that side.
void addPropertyDifferences(const Level* before, const Level* after, const Heirs& renames,
                            std::vector<Difference>& differences);

} // namespace weaver
