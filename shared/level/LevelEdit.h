#pragma once

#include "shared/level/Level.h"

namespace weaver {

/// Any change to a level, as a value. An id may be named at most once in an edit.
struct LevelEdit {
    /// Each is added, or replaces the entity with its id.
    std::vector<Entity> put;
    /// Ids that the level does not have are ignored.
    std::vector<std::string> remove;
    std::optional<LevelProperties> properties;

    bool empty() const { return put.empty() && remove.empty() && !properties; }
};

/// Applies the edit and returns the one that undoes it, so undo and redo are the same code.
/// Replacing costs a search for each entity; adding or removing costs one pass over the level.
LevelEdit applyEdit(Level& level, LevelEdit edit);

/// The edit that turns one level into the other.
LevelEdit editBetween(const Level& from, const Level& to);

} // namespace weaver
