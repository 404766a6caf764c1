#include "shared/play/HudFacts.h"

#include "shared/play/ToastText.h"
#include "shared/sim/Pickups.h"

namespace weaver {

HudFacts hudFactsOf(const World& world, const State& state, int carriedShards, const QString& hints)
{
    HudParts parts;
    if (world.pieceOf(Actor::Light) != kNoPiece)
        parts = {.keys = world.wiring().keys.size() > 0,
                 .collectibles = carriedShards > 0 || world.wiring().shards.size() > 0,
                 .active = world.actors().size() > 1,
                 .realm = world.rules().mirrorWorld,
                 .echoes = true};
    return {.levelName = labelOf(world.level()),
            .hearts = state.hearts,
            .mostHearts = world.rules().hearts,
            .keys = keysHeld(world, state),
            .collectibles = carriedShards + shardsTaken(world, state),
            .active = state.active,
            .realm = state.realm,
            .parts = parts,
            .hints = hints};
}

} // namespace weaver
