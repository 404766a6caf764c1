#pragma once

#include "editor/proof/search/Atlas.h"

namespace weaver::proof {

/// The next thing to do, by a plan that supposes that no choice rules out another: an actor may be in several
/// places, and a key fits every door of its lock.
struct Errand {
    Actor actor = Actor::Aria;
    /// In that actor's PlaceGraph: a Piece, or Harm.
    PlaceIndex target = kNoPlace;
    /// How many things the whole plan has left to do, this one included.
    int steps = 0;
    /// The flags of the doors that the actor can pass now, in order.
    std::vector<std::uint32_t> open;
};

/// None if even such a plan cannot win. With `damage`, the plan may use a respawn.
std::optional<Errand> planErrand(const Atlas& atlas, const Run& run, bool damage, Budget& budget);

} // namespace weaver::proof
