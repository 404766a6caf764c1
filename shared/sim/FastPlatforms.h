#pragma once

#include "shared/sim/World.h"

// A fast platform is one that can get from one side of a body to the other within a tick. Its whole way is
// tested, not only its end. Version 1 of the rules let it pass.

namespace weaver {

/// The path of a moving platform.
Path pathOf(PieceIndex index, const Entity& platform);

/// The indices of the fast platforms among the entities of a level whose patterns are expanded.
std::vector<PieceIndex> fastPlatformsOf(const Level& level);

/// The oldest version of the rules that plays the level rightly. A World knows its own.
int rulesVersionOf(const Level& level);

/// Whether the platform went through a body, from one side to the opposite one, in the tick that has just
/// begun. The body moved from `bodyBefore` to `body` meanwhile.
bool wentThrough(const World& world, const State& state, const Piece& platform, const Box& bodyBefore,
                 const Box& body);

} // namespace weaver
