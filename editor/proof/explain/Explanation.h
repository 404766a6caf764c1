#pragma once

#include "shared/sim/World.h"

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

} // namespace weaver::proof
