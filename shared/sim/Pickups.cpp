#include "shared/sim/Pickups.h"

namespace weaver {

void takePickup(const World& world, State& state, PieceIndex piece, Actor by, Events& events)
{
    const Piece& pickup = world.piece(piece);
    if (state.flags.test(pickup.flag))
        return;
    state.flags.set(pickup.flag);
    events.add({pickup.type == EntityType::Key ? EventKind::KeyTaken : EventKind::ShardTaken, by, piece,
                pickup.box.centre()});
}

void tryUnlock(const World& world, State& state, PieceIndex piece, Actor by, Events& events)
{
    const Piece& door = world.piece(piece);
    if (state.flags.test(door.flag) || keysHeld(state, world.wiring().locks[door.row]) == 0)
        return;
    state.flags.set(door.flag);
    events.add({EventKind::DoorUnlocked, by, piece, door.box.centre()});
}

int keysHeld(const State& state, const Lock& lock)
{
    // A state carried to an edited level can have more doors open than keys taken.
    return std::max(0, state.flags.count(lock.keys) - state.flags.count(lock.doors));
}

int keysHeld(const World& world, const State& state)
{
    int held = 0;
    for (const Lock& lock : world.wiring().locks)
        held += keysHeld(state, lock);
    return held;
}

int shardsTaken(const World& world, const State& state)
{
    return state.flags.count(world.wiring().shards);
}

} // namespace weaver
