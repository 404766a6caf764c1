#pragma once

#include "shared/level/AxisSpan.h"
#include "shared/level/Level.h"

// What a cut does to one piece, pattern or state. Cuts.h cuts a whole level.

namespace weaver {

/// A span that crosses the cut stretches or shrinks. One that only touches it keeps its length.
AxisSpan afterCut(const Cut& cut, AxisSpan span);

/// Whether nothing is left of the piece: all that it covers or travels over is deleted or, if it does not
/// stretch, its centre is.
bool isDeletedBy(const Cut& cut, const Entity& piece);

/// The piece, which the cut does not delete, with its travel and patrol. A moving platform whose path crosses
/// the cut keeps its size and travels further.
Entity afterCut(const Cut& cut, Entity piece);

/// A line or a grid that crosses the cut is spread out or, if its instances touch, they stretch. Round
/// patterns and exclusions go with their centres. A mirror's axis stays half way between its outermost source
/// and that source's copy. `instances` are the pattern's before the cut.
Pattern afterCut(const Cut& cut, Pattern pattern, std::span<const Entity> instances);

Point afterCuts(std::span<const Cut> cuts, Point place);

/// Moves the places that a state holds. Its cracks are counted from the corners of their crumbles, which the
/// levels `before` and `after` the cuts have.
void cutPlacesOf(Snapshot& state, std::span<const Cut> cuts, const Level& before, const Level& after);

} // namespace weaver
