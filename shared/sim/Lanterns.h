#pragma once

#include "shared/sim/Damage.h"

#include <optional>

namespace weaver {

/// Puts every lantern at its place, on patrol, facing right.
void resetLanterns(const World& world, State& state);

/// Lets each lantern of this world look and walk. Those of the other world wait.
/// Returns the harm if one reaches the active actor while it does not blink.
std::optional<Harm> moveLanterns(const World& world, State& state, bool blinking, Events& events);

/// Stuns the lanterns that overlap the box. Returns whether there were any.
bool stunLanternsIn(const World& world, State& state, const Box& box, Events& events);

/// A lantern's vision or speed, as it is in that world.
constexpr Unit lanternFigureIn(Realm realm, Unit figure)
{
    return realm == Realm::Mirror ? figure / tuning::kLanternMirrorDivisor : figure;
}

} // namespace weaver
