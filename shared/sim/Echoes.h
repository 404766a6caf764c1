#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/World.h"

// The light's memory, its casts, and the ghosts that they make.

namespace weaver {

/// Moves each ghost one place on, with its riders, and removes those that have faded.
void moveGhosts(const World& world, State& state, Events& events);

/// How far, up to `dy`, the actor can fall before it lands on a ghost. A negative result is a step up.
Unit fallOntoGhosts(const World& world, const State& state, Actor actor, Unit dy);

/// The shrine that would reflect a cast made now, or kNoPiece.
PieceIndex shrineTouched(const World& world, const State& state);

/// The place, mirrored about the shrine's upright centre line.
constexpr Point reflected(Point place, const Piece& shrine)
{
    return {shrine.box.left + shrine.box.right - place.x, place.y};
}

/// The ghost that a cast would make now. The memory must not be empty.
Ghost ghostOfCast(const World& world, const State& state);

/// The age at which the ghost will stop, as long as the world does not flip.
Tick expectedArrival(const World& world, const Ghost& ghost, Realm realm);

/// Casts, if the light is active.
void cast(const World& world, State& state, Events& events);

} // namespace weaver
