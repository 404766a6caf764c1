#pragma once

#include "shared/sim/Damage.h"

namespace weaver {

/// Puts every lantern at its place, on patrol, facing right.
void resetLanterns(const World& world, State& state);

/// Updates the lanterns of the world that is showing; the others are frozen. One that reaches the active
/// actor harms it, unless the actor is `blinking` after earlier damage. `drop` is that actor's: see Drops.
void moveLanterns(const World& world, State& state, Unit drop, bool blinking, HarmDone& harm, Events& events);

/// Stuns the lanterns that overlap the box. Returns whether there were any.
bool stunLanternsIn(const World& world, State& state, const Box& box, Events& events);

/// A lantern's vision or speed, as it is in that world.
constexpr Unit lanternFigureIn(Realm realm, Unit figure)
{
    return realm == Realm::Mirror ? figure / tuning::kLanternMirrorDivisor : figure;
}

} // namespace weaver
