#pragma once

#include "editor/proof/explain/Obstacle.h"
#include "editor/proof/explain/WaySearch.h"

namespace weaver::proof {

/// Says what makes that hop fail, on the way to `target`, and measures it: a gap, a height, a wall, spikes, a
/// low ceiling, a lantern or a door.
Obstacle obstacleOf(const SpanGraph& graph, const Hop& hop, PieceIndex target);

} // namespace weaver::proof
