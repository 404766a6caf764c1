#pragma once

#include "editor/proof/explain/Obstacle.h"
#include "editor/proof/reach/ReachableSet.h"

namespace weaver::proof {

/// Finds the terrain that keeps `actors` (a bit each) from a piece outside `reached`: a floor or a wall that
/// is too high, a gap that is too wide, a Shadow Wall, spikes, or walls all round.
Obstacle findTerrainObstacle(const ReachModel& model, const ReachableSet& reached, PieceIndex target,
                             std::uint8_t actors, Budget& budget);

} // namespace weaver::proof
