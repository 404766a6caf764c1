#pragma once

#include "editor/proof/explain/Explanation.h"
#include "editor/proof/reach/Flood.h"

namespace weaver::proof {

/// Says what in the lie of the land keeps these actors, a bit each, from a piece that the flood does not
/// bring them to: a step or a wall too high, a gap too wide, a Shadow Wall, spikes, or walls all round.
Explanation explainDistance(const Terrain& terrain, const Flood& flood, PieceIndex target,
                            std::uint8_t actors, Budget& budget);

} // namespace weaver::proof
