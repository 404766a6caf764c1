#include "shared/sim/Damage.h"

#include "shared/sim/Actors.h"
#include "shared/sim/Clearance.h"
#include "shared/sim/Doors.h"
#include "shared/sim/Lanterns.h"

namespace weaver {

void takeDamage(const World& world, State& state, Harm harm, Events& events)
{
    const Point place = world.body(state, harm.actor).centre();
    events.add({EventKind::Hurt, harm.actor, harm.cause, place});
    respawn(world, state);
    state.blinkTicks = tuning::kBlinkTicks;
    if (world.rules().hearts && --state.hearts == 0) {
        state.outcome = Outcome::GameOver;
        events.add({EventKind::GameOver, harm.actor, harm.cause, place});
    }
}

bool isAskedRespawn(const World& world, const Event& event)
{
    return event.kind == EventKind::Hurt && event.piece == kNoPiece && event.place.y < world.bounds().bottom;
}

Point respawnPoint(const World& world, Actor actor, PieceIndex checkpoint)
{
    const Piece& marker = world.piece(checkpoint != kNoPiece ? checkpoint : world.pieceOf(actor));
    return placeWithRoom(world, actor, marker.box.feet());
}

void respawn(const World& world, State& state)
{
    state.realm = state.checkpointRealm;
    state.shadowThrow = {};
    state.memory = {};
    state.ghosts = {};
    state.cracks = {};
    resetLanterns(world, state);
    for (const Actor actor : world.actors()) {
        state.actor(actor) = {.feet = respawnPoint(world, actor, state.checkpoint)};
        liftClear(world, state, actor);
    }
    Events unheard;
    updateDoors(world, state, unheard);
    for (const Actor actor : world.actors())
        state.actor(actor).grounded = isSupported(world, state, actor);
}

} // namespace weaver
