#pragma once

#include "editor/proof/Flood.h"

#include <string>
#include <vector>

namespace weaver::proof {

/// Words for a designer, and the ids of the entities that they are about.
struct Explanation {
    std::string text;
    std::vector<std::string> entities;
};

/// "the goal", "the gold key", "plate `p1`".
std::string describePiece(const World& world, PieceIndex piece);

/// As it is called within a sentence: "Aria", "the light".
std::string describeActor(Actor actor);

/// Says what in the lie of the land keeps these actors, a bit each, from a piece that the flood does not
/// bring them to: a step or a wall too high, a gap too wide, a Shadow Wall, spikes, or walls all round.
Explanation explainDistance(const Terrain& terrain, const Flood& flood, PieceIndex target,
                            std::uint8_t actors, Budget& budget);

} // namespace weaver::proof
