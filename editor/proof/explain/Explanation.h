#pragma once

#include "editor/proof/explain/Obstacle.h"
#include "shared/sim/World.h"

#include <string>

namespace weaver::proof {

/// Words for a designer, and the ids of the entities that they are about, the chief one first.
struct Explanation {
    std::string text;
    std::vector<std::string> entities;
};

/// Puts a chain of obstacles into one sentence, with no capital or full stop.
Explanation describe(const World& world, const Obstacles& obstacles);

/// "the goal", "the gold key", "plate `p1`", "plate at 14, 14".
std::string describePiece(const World& world, PieceIndex piece);

/// The actor's name within a sentence: "Aria", "the light".
std::string describeActor(Actor actor);

} // namespace weaver::proof
