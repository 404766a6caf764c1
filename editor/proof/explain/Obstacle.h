#pragma once

#include "editor/proof/explain/Explanation.h"
#include "editor/proof/reach/ReachableSet.h"

namespace weaver::proof {

/// Says what in the lie of the land keeps these actors, a bit each, from a piece that the reached does not
/// bring them to: a step or a wall too high, a gap too wide, a Shadow Wall, spikes, or walls all round.
Explanation explainDistance(const ReachModel& model, const ReachableSet& reached, PieceIndex target,
                            std::uint8_t actors, Budget& budget);

} // namespace weaver::proof
