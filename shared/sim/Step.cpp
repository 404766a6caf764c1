#include "shared/sim/Step.h"

#include "shared/sim/Actors.h"
#include "shared/sim/Crumble.h"
#include "shared/sim/Damage.h"
#include "shared/sim/Doors.h"
#include "shared/sim/Echoes.h"
#include "shared/sim/Lanterns.h"
#include "shared/sim/MirrorWorld.h"
#include "shared/sim/MovingPlatforms.h"
#include "shared/sim/ShadowThrow.h"
#include "shared/sim/Touches.h"

namespace weaver {
namespace {

/// The tick, in order. It stops at the first harm.
std::optional<Harm> advance(const World& world, State& state, Input held, Events& events)
{
    const TickStart start{state.actors, state.realm};
    const Input pressed = held.without(state.held);
    const bool blinking = state.blinkTicks > 0;
    state.held = held;
    if (blinking)
        --state.blinkTicks;

    if (pressed.has(Button::Swap))
        swapActor(world, state, events);
    if (pressed.has(Button::Mirror))
        flipWorld(world, state, events);

    // Before the clock moves on, so that a ghost carries its rider among platforms that have not moved yet.
    if (!state.ghosts.empty())
        moveGhosts(world, state, events);
    ++state.tick;
    if (pressed.has(Button::Respawn) && !world.rules().hearts)
        return Harm{state.active};
    if (!world.paths().empty())
        if (const auto harm = followMovingPlatforms(world, state))
            return harm;
    if (world.has(trait::kCrumbles))
        updateCrumble(world, state, events);
    updateDoors(world, state, events);
    const Drops drops = moveActors(world, state, held, pressed, events);
    if (world.pieceOf(Actor::Light) != kNoPiece)
        state.memory.add(state.actor(Actor::Light).feet);
    if (pressed.has(Button::Act)) {
        cast(world, state, events);
        startThrow(world, state, events);
    }
    if (state.shadowThrow.inFlight())
        moveThrow(world, state, events);
    if (!world.lanterns().empty())
        if (const auto harm = moveLanterns(world, state, drops[indexOf(state.active)], blinking, events))
            return harm;
    return applyTouches(world, state, start, drops, events);
}

} // namespace

State initialState(const World& world)
{
    State state;
    state.hearts = static_cast<std::uint8_t>(world.rules().hearts.value_or(0));
    state.flags = BitSet{world.wiring().flagCount()};
    state.lanterns = decltype(state.lanterns){world.lanterns().size()};
    if (!world.actors().empty())
        state.active = world.actors().front();
    respawn(world, state);
    return state;
}

void step(const World& world, State& state, Input input, Events& events)
{
    events.clear();
    if (state.outcome != Outcome::Running || world.actors().empty())
        return;
    if (const auto harm = advance(world, state, input, events))
        takeDamage(world, state, *harm, events);
}

} // namespace weaver
