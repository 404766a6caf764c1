#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/World.h"

namespace weaver {

/// Passes control to the next actor, if there is one.
void swapActor(const World& world, State& state, Events& events);

/// The speeds for the coming tick, before any collision. `direction` is -1, 0 or 1. A jump sets the upward
/// speed first, and gravity acts on that tick too. `letGo` is whether the jump key is up.
Unit nextRunSpeed(const tuning::ActorTuning& figures, Unit vx, int direction, bool grounded);
Unit nextFallSpeed(const tuning::ActorTuning& figures, Unit vy, bool jumps, bool letGo = false);

/// By Actor: how far down its own move has taken it in this tick. Negative for a rise.
using Drops = std::array<Unit, kActorCount>;

/// Runs, jumps and falls for one tick. Only the active actor gets the input. It fills in their `drops`.
void moveActors(const World& world, State& state, Input held, Input pressed, Drops& drops, Events& events);

/// The area that a body touches at the end of that drop. If it has moved further than its height, that takes
/// in the rows that it skipped, so that it passes through nothing, however fast it is.
constexpr Box touchedAfter(const Box& body, Unit drop)
{
    return {body.left, std::min(body.top, body.bottom - drop), body.right,
            std::max(body.bottom, body.top - drop)};
}

/// Carries or pushes an actor as far as it can go. Up comes first and down comes last, so that what a rider
/// stands on is never in its way. Nor are pieces with one of the `ignored` traits.
void shoveActor(const World& world, State& state, Actor actor, Point by, Traits ignored = 0);

/// Lifts an actor out of any solid that it overlaps, and returns whether it had to. Doors are ignored: an
/// actor inside one holds it open.
bool liftClear(const World& world, State& state, Actor actor);

/// Whether there is ground or a ghost right under the actor.
bool isSupported(const World& world, const State& state, Actor actor);

} // namespace weaver
