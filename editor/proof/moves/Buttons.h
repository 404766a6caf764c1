#pragma once

#include "shared/sim/State.h"

// How a search holds the keys.

namespace weaver::proof {

/// The longest that a run may go on past an edge, and still end in a jump.
constexpr Tick kLastGrace = tuning::kJumpGraceTicks - 1;

/// `direction` is -1, 0 or 1.
constexpr Input towards(int direction)
{
    return Input{}.set(Button::Left, direction < 0).set(Button::Right, direction > 0);
}

/// Whether the jump key is down, and to let go of it now would cut the light's jump short.
inline bool isJumpHeldUp(const State& state)
{
    const ActorState& light = state.actor(Actor::Light);
    return state.held.has(Button::Jump) &&
           (light.jumpWait > 0 || light.vy < -tuning::of(Actor::Light).cutJump);
}

} // namespace weaver::proof
