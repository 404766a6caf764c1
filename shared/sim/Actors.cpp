#include "shared/sim/Actors.h"

#include "shared/sim/Echoes.h"
#include "shared/sim/Solids.h"

namespace weaver {
namespace {

/// Whether a jump starts now. Keeps the two graces: after an edge, and before a landing.
bool startsJump(ActorState& actor, bool pressed, std::uint8_t graceTicks)
{
    if ((pressed || actor.jumpWait > 0) && (actor.grounded || actor.edgeGrace > 0)) {
        actor.jumpWait = 0;
        actor.edgeGrace = 0;
        return true;
    }
    if (pressed)
        actor.jumpWait = graceTicks;
    else if (actor.jumpWait > 0)
        --actor.jumpWait;
    if (actor.edgeGrace > 0)
        --actor.edgeGrace;
    return false;
}

Unit fall(const World& world, const State& state, Actor actor, Unit vy)
{
    const Unit dy = sweepY(world, state, world.body(state, actor), vy, solidityFor(actor));
    return vy > 0 && !state.ghosts.empty() ? fallOntoGhosts(world, state, actor, dy) : dy;
}

/// Returns its drop.
Unit moveActor(const World& world, State& state, Actor which, Input held, Input pressed, Events& events)
{
    const tuning::ActorTuning& figures = world.tuningOf(which);
    const auto graceTicks = static_cast<std::uint8_t>(figures.graceTicks);
    const int direction = held.direction();
    ActorState& actor = state.actor(which);
    if (direction != 0)
        actor.facing = facingOf(direction);
    const bool jumps = startsJump(actor, pressed.has(Button::Jump), graceTicks);
    if (jumps)
        events.add({EventKind::Jumped, which, kNoPiece, actor.feet});

    const Unit vx = nextRunSpeed(figures, actor.vx, direction, actor.grounded);
    const Unit vy = nextFallSpeed(figures, actor.vy, jumps, !held.has(Button::Jump));
    const Unit dx = sweepX(world, state, world.body(state, which), vx, solidityFor(which));
    actor.feet.x += dx;
    const Unit dy = fall(world, state, which, vy);
    actor.feet.y += dy;
    actor.vx = static_cast<std::int16_t>(dx == vx ? vx : 0);
    actor.vy = static_cast<std::int16_t>(dy == vy ? vy : 0);

    const bool grounded = dy < vy;
    if (grounded && !actor.grounded)
        events.add({EventKind::Landed, which, kNoPiece, actor.feet});
    if (grounded)
        actor.edgeGrace = 0;
    else if (actor.grounded && !jumps)
        actor.edgeGrace = graceTicks;
    actor.grounded = grounded;
    return dy;
}

} // namespace

void swapActor(const World& world, State& state, Events& events)
{
    const std::span<const Actor> actors = world.actors();
    if (actors.size() < 2)
        return;
    state.actor(state.active).jumpWait = 0;
    const auto next = std::ranges::upper_bound(actors, state.active);
    state.active = next != actors.end() ? *next : actors.front();
    events.add({EventKind::Swapped, state.active, kNoPiece, state.actor(state.active).feet});
}

Unit nextRunSpeed(const tuning::ActorTuning& figures, Unit vx, int direction, bool grounded)
{
    const bool slows = direction == 0 || direction * vx < 0;
    const Unit onGround = slows ? figures.slowing : figures.speedingUp;
    const Unit inAir = slows ? figures.slowingInAir : figures.speedingUpInAir;
    return approach(vx, direction * figures.run, grounded ? onGround : inAir);
}

Unit nextFallSpeed(const tuning::ActorTuning& figures, Unit vy, bool jumps, bool letGo)
{
    if (jumps)
        vy = -figures.jump;
    else if (letGo)
        vy = std::max(vy, -figures.cutJump);
    return std::min(vy + (vy < 0 ? figures.gravity : figures.fallingGravity), figures.fastestFall);
}

[[gnu::flatten]] void moveActors(const World& world, State& state, Input held, Input pressed, Drops& drops,
                                 Events& events)
{
    for (const Actor actor : world.actors()) {
        const bool active = actor == state.active;
        drops[indexOf(actor)] =
            moveActor(world, state, actor, active ? held : Input{}, active ? pressed : Input{}, events);
    }
}

void shoveActor(const World& world, State& state, Actor actor, Point by, Traits ignored)
{
    Point& feet = state.actor(actor).feet;
    feet.y += sweepY(world, state, world.body(state, actor), std::min(by.y, 0), solidityFor(actor), ignored);
    feet.x += sweepX(world, state, world.body(state, actor), by.x, solidityFor(actor), ignored);
    feet.y += sweepY(world, state, world.body(state, actor), std::max(by.y, 0), solidityFor(actor), ignored);
}

bool liftClear(const World& world, State& state, Actor actor)
{
    for (bool lifted = false;; lifted = true) {
        const Box body = world.body(state, actor);
        Unit& feet = state.actor(actor).feet.y;
        forEachSolidNear(world, state, body, solidityFor(actor),
                         [&](const Box& solid, const Piece& piece, PieceIndex) {
                             if (piece.type != EntityType::Door && solid.overlaps(body))
                                 feet = std::min(feet, solid.top);
                         });
        if (feet == body.bottom)
            return lifted;
    }
}

bool isSupported(const World& world, const State& state, Actor actor)
{
    return fall(world, state, actor, 1) <= 0;
}

} // namespace weaver
