#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/World.h"

namespace weaver {

/// Takes a shard or a key, if it is still there.
void takePickup(const World& world, State& state, PieceIndex piece, Actor by, Events& events);

/// Opens a locked door for good, if it is shut and a key of its lock is held. That spends the key.
void tryUnlock(const World& world, State& state, PieceIndex piece, Actor by, Events& events);

int keysHeld(const State& state, const Lock& lock);
/// The number of keys held, over all locks.
int keysHeld(const World& world, const State& state);
int shardsTaken(const World& world, const State& state);

} // namespace weaver
