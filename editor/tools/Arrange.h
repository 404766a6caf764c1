#pragma once

#include "shared/level/LevelEdit.h"

#include <QPointF>
#include <QRect>

// Edits that move what is there already.

namespace weaver {

LevelEdit moved(std::vector<Entity> entities, QPointF by);

/// Reflects the entities about the middle of their bounds, with their travel and patrols.
LevelEdit flipped(std::vector<Entity> entities, Qt::Orientation orientation);

/// Lines the entities up on one edge or centre line of their bounds.
LevelEdit aligned(std::vector<Entity> entities, Qt::AlignmentFlag edge);

/// Makes `area`, in today's tiles, the level. Everything moves with its corner, and what lies wholly in the
/// part that is cut off is removed.
LevelEdit resizedLevel(const Level& level, const QRect& area);

} // namespace weaver
