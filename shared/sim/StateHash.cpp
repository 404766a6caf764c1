#include "shared/sim/StateHash.h"

#include "shared/sim/Names.h"

namespace weaver {
namespace {

void addActors(Hasher& hasher, const World& world, const State& state)
{
    for (const Actor which : world.actors()) {
        const ActorState& actor = state.actor(which);
        hasher.add(nameOf(which)).add(actor.feet.x).add(actor.feet.y).add(actor.vx).add(actor.vy);
        hasher.add(signOf(actor.facing)).add(actor.grounded).add(actor.edgeGrace).add(actor.jumpWait);
    }
}

void addFlags(Hasher& hasher, const World& world, const State& state)
{
    // A sum, because the order of the flags is no part of their meaning.
    const Wiring& wiring = world.wiring();
    Hash sum = 0;
    const auto add = [&](std::uint32_t flag) {
        if (const PieceIndex owner = wiring.owners[flag]; owner != kNoPiece)
            sum += Hasher{}.add(world.entity(owner).id).value();
    };
    state.flags.forEachSet(wiring.lasting(), add);
    state.flags.forEachSet(wiring.gates, add);
    if (sum != 0)
        hasher.add("flags").add(sum);
}

void addMovingPieces(Hasher& hasher, const World& world, const State& state)
{
    for (const Path& path : world.paths())
        hasher.add(world.entity(path.piece).id).add(path.phaseAt(state.tick));
    for (std::size_t row = 0; row < state.lanterns.size(); ++row) {
        const LanternState& lantern = state.lanterns[row];
        hasher.add(world.entity(world.lanterns()[row].piece).id).add(lantern.x).add(lantern.lastSeenX);
        hasher.add(nameOf(lantern.mode)).add(signOf(lantern.facing)).add(lantern.ticksLeft);
    }
    if (const ThrowState& flying = state.shadowThrow; flying.inFlight())
        hasher.add("throw")
            .add(flying.centre.x)
            .add(flying.centre.y)
            .add(signOf(flying.facing))
            .add(flying.ticksLeft);
}

void addPlaces(Hasher& hasher, const Memory& places)
{
    hasher.add(places.size());
    for (Tick index = 0; index < places.size(); ++index)
        hasher.add(places[index].x).add(places[index].y);
}

void addEchoes(Hasher& hasher, const World& world, const State& state)
{
    if (!state.memory.empty())
        addPlaces(hasher.add("memory"), state.memory);
    for (const Ghost& ghost : state.ghosts)
        addPlaces(hasher.add("ghost").add(ghost.age).add(ghost.arrival), ghost.path);
    for (const Crack& crack : state.cracks.all())
        hasher.add(world.entity(crack.tile.piece).id)
            .add(crack.tile.row)
            .add(crack.tile.column)
            .add(crack.ageAt(state.tick));
}

} // namespace

Hash stateHash(const World& world, const State& state)
{
    Hasher hasher;
    hasher.add(nameOf(state.outcome)).add(nameOf(state.active)).add(nameOf(state.realm));
    hasher.add(state.hearts).add(state.blinkTicks);
    // Only a button that fires on the press means anything once its tick is over.
    hasher.add(state.held.without({Button::Left, Button::Right}).bits());
    if (state.checkpoint != kNoPiece)
        hasher.add(world.entity(state.checkpoint).id).add(nameOf(state.checkpointRealm));
    addActors(hasher, world, state);
    addFlags(hasher, world, state);
    addMovingPieces(hasher, world, state);
    addEchoes(hasher, world, state);
    return hasher.value();
}

} // namespace weaver
