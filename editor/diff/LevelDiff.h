#pragma once

#include "editor/diff/Difference.h"
#include "shared/level/Level.h"

namespace weaver {

/// All that differs between two versions of a level, however their files are laid out. A value that is stated
/// at its default is the same as none.
struct LevelDiff {
    /// The pieces come first, from left to right.
    std::vector<Difference> differences;

    /// The ids of the pieces that were added, removed or changed, in order.
    std::vector<std::string> idsOf(Difference::Kind kind) const;
    /// What the old version's piece or room is called in the new one.
    std::string newNameOf(Difference::Part part, const std::string& old) const;
    /// "1 piece added, 2 changed, 1 other change", or "no change".
    std::string summary() const;
};

/// Both are as they were written. Null stands for a level that does not exist on that side.
LevelDiff diffLevels(const Level* before, const Level* after);

} // namespace weaver
