#pragma once

#include "shared/sim/World.h"

#include <array>
#include <optional>

namespace weaver {

struct SideExit {
    /// The body as it passes the side, if a way off was found.
    std::optional<Box> body;
    /// The search ran out of its budget first.
    bool undecided = false;
};

/// Looks for a way for the actor to fall off the left side of the level, and off the right, in that order.
///
/// It walks and jumps with the simulation's own speeds and sweeps, from the start and from each checkpoint.
/// A door counts as open if it has a trigger or a key anywhere, and crumble both holds and gives way. It
/// tries plain moves from each tile, so it can miss a way that needs a trick, such as a climb on ghosts. Its
/// budget bounds its time in a level of any size.
std::array<SideExit, 2> searchSides(const World& world, Actor actor);

} // namespace weaver
