#pragma once

#include "shared/level/LevelEdit.h"

#include <map>

// The designer's groups in the editor's outline. A group is the pieces and patterns that have its name as
// their `outlineGroup`, so it needs no list of its own, and ends with its last member.

namespace weaver {

/// How many members each group has, by its name.
using GroupSizes = std::map<std::string, std::size_t, std::less<>>;

GroupSizes groupSizesOf(std::span<const Entity> entities, std::span<const Pattern> patterns);
GroupSizes groupSizesOf(const Level& level);

/// The ids of the pieces and patterns in that group.
std::vector<std::string> membersOfGroup(const Level& level, std::string_view name);

/// Moves these pieces and patterns to that group or, if the name is empty, out of any.
LevelEdit putInGroup(const Level& level, std::span<const std::string> ids, const std::string& name);

/// The name, or else the first of "Tower 2", "Tower 3" and so on that is not taken.
std::string freeGroupName(const GroupSizes& taken, std::string name);

/// Prepares copies for that level. A copy of a whole group becomes a group of its own, and a copy of a part
/// joins the original's.
void nameCopiedGroups(const Level& level, std::span<Entity> entities, std::span<Pattern> patterns);

} // namespace weaver
