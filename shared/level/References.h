#pragma once

#include "shared/level/Level.h"

#include <map>

// Keeps rooms, waivers, mirrors and states from naming pieces that were deleted, split or merged.

namespace weaver {

/// For the id of a piece or a pattern, the ids that stand for it from now on. With none, it is gone.
using Heirs = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Replaces each such id by its heirs, and likewise the ids of its instances and mirrored copies. A room's
/// `uses` takes only the first heir. A waiver or a mirror that is left with no id is removed, as is a pattern
/// that is gone. A room's `from` and `to` are left alone. `before` is the level in which the old ids hold.
void passReferences(LevelProperties& properties, const Level& before, Heirs heirs);
void passReferences(Snapshot& snapshot, const Level& before, const Heirs& heirs);

/// The first room that starts or ends at that checkpoint, or at one that a pattern makes from that id.
const Room* roomThatNeeds(const Level& level, std::string_view id);

} // namespace weaver
