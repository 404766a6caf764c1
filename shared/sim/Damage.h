#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/World.h"

#include <optional>

namespace weaver {

/// Who is hurt, and by which piece: kNoPiece for a fall, or for `respawn`.
struct Harm {
    Actor actor = Actor::Aria;
    PieceIndex cause = kNoPiece;
};

/// Is set by the part of a tick that does harm, which then ends the tick. The parts do not return it, since
/// g++ takes a fifth of a tick's time to pack their answers into registers.
using HarmDone = std::optional<Harm>;

/// Takes a heart and respawns. The tick ends there.
void takeDamage(const World& world, State& state, Harm harm, Events& events);

/// Whether the event is the player's own `respawn`, which the simulation reports as it does any harm.
bool isAskedRespawn(const World& world, const Event& event);

/// Where the actor's feet are put by a respawn, before it is lifted clear. kNoPiece means its own start.
/// See placeWithRoom for a body that the level has resized.
Point respawnPoint(const World& world, Actor actor, PieceIndex checkpoint);

/// Sends every actor to the respawn point, in the checkpoint's world. Lanterns, the throw, the memory, ghosts
/// and crumble are reset.
void respawn(const World& world, State& state);

} // namespace weaver
