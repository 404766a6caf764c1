#include "shared/sim/MirrorWorld.h"

#include "shared/sim/Solids.h"

namespace weaver {

void flipWorld(const World& world, State& state, Events& events)
{
    if (!world.rules().mirrorWorld)
        return;

    const Realm before = state.realm;
    state.realm = before == Realm::Normal ? Realm::Mirror : Realm::Normal;
    for (const Actor actor : world.actors()) {
        const Box body = world.body(state, actor);
        if (const PieceIndex solid = solidOverlapping(world, state, body, solidityFor(actor));
            solid != kNoPiece) {
            state.realm = before;
            events.add({EventKind::FlipRefused, actor, solid, body.centre()});
            return;
        }
    }
    events.add({EventKind::Flipped, state.active, kNoPiece, world.body(state, state.active).centre()});
}

} // namespace weaver
