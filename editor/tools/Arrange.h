#pragma once

#include "shared/level/LevelEdit.h"

#include <QPointF>
#include <QRect>

// Edits that move what is there already.

namespace weaver {

LevelEdit moved(std::vector<Entity> entities, QPointF by);

/// Reflects the entities about the middle of `bounds`, or of their own, with their travel and patrols.
LevelEdit flipped(std::vector<Entity> entities, Qt::Orientation orientation,
                  std::optional<QRectF> bounds = {});

/// Lines the entities up on one edge or centre line of `bounds`, or of their own.
LevelEdit aligned(std::vector<Entity> entities, Qt::AlignmentFlag edge, std::optional<QRectF> bounds = {});
QPointF shiftToAlign(const QRectF& rect, const QRectF& bounds, Qt::AlignmentFlag edge);

} // namespace weaver
