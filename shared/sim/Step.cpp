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
void advance(const World& world, State& state, Input held, HarmDone& harm, Events& events)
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
        harm = Harm{state.active};
    else if (!world.paths().empty())
        followMovingPlatforms(world, state, harm);
    if (harm)
        return;
    if (world.has(trait::kCrumbles))
        updateCrumble(world, state, events);
    updateDoors(world, state, events);
    Drops drops{};
    moveActors(world, state, held, pressed, drops, events);
    if (world.pieceOf(Actor::Light) != kNoPiece)
        state.memory.add(state.actor(Actor::Light).feet);
    if (pressed.has(Button::Act)) {
        cast(world, state, events);
        startThrow(world, state, events);
    }
    if (state.shadowThrow.inFlight())
        moveThrow(world, state, events);
    if (!world.lanterns().empty())
        moveLanterns(world, state, drops[indexOf(state.active)], blinking, harm, events);
    if (!harm)
        applyTouches(world, state, start, drops, harm, events);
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
    HarmDone harm;
    advance(world, state, input, harm, events);
    if (harm)
        takeDamage(world, state, *harm, events);
}

} // namespace weaver
