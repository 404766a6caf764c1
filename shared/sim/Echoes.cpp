#include "shared/sim/Echoes.h"

#include "shared/sim/Actors.h"
#include "shared/sim/Solids.h"

namespace weaver {
namespace {

PieceIndex firstOverlapping(const World& world, const Box& body, Traits traits, Realm realm)
{
    PieceIndex first = kNoPiece;
    if (world.has(traits))
        world.forEachNear(body, traits, realm, [&](const Piece& piece, PieceIndex index) {
            if (piece.box.overlaps(body))
                first = std::min(first, index);
        });
    return first;
}

/// Whether the ghost meets a veil as it comes to its place of that age.
bool meetsAVeil(const World& world, const Ghost& ghost, Tick age, Realm realm)
{
    const tuning::ActorTuning& light = world.tuningOf(Actor::Light);
    // What a platform or another ghost added to the light's own move is not swept.
    const Unit drop =
        std::clamp(ghost.feetAt(age).y - ghost.feetAt(age - 1).y, -light.jump, light.fastestFall);
    const Box touched = touchedAfter(world.bodyAt(ghost, age), drop);
    return firstOverlapping(world, touched, trait::kStopsGhosts, realm) != kNoPiece;
}

/// The oldest ghost under the actor carries it. One that rises from under its feet picks it up.
void carry(const World& world, State& state, Actor actor)
{
    const Box body = world.body(state, actor);
    Unit lift = 0;
    for (const Ghost& ghost : state.ghosts) {
        const Box was = world.bodyAt(ghost, ghost.age - 1);
        if (!ghost.isSolid() || body.bottom > was.top + tuning::kGhostStep)
            continue;
        const Box now = world.body(ghost);
        if (state.actor(actor).grounded && was.top == body.bottom && was.sharesColumns(body)) {
            shoveActor(world, state, actor, now.feet() - was.feet());
            return;
        }
        if (now.top < was.top && now.sharesColumns(body))
            lift = std::min(lift, now.top - body.bottom);
    }
    if (lift < 0)
        shoveActor(world, state, actor, {0, lift});
}

} // namespace

void moveGhosts(const World& world, State& state, Events& events)
{
    bool anyMoves = false;
    for (Ghost& ghost : state.ghosts) {
        anyMoves = anyMoves || ghost.age < ghost.arrival;
        ++ghost.age;
        if (ghost.age < ghost.arrival && world.has(trait::kStopsGhosts) &&
            meetsAVeil(world, ghost, ghost.age, state.realm))
            ghost.arrival = ghost.age;
    }
    for (std::size_t at = state.ghosts.size(); at-- > 0;) {
        if (const Ghost& ghost = state.ghosts[at]; ghost.age >= ghost.endAge()) {
            events.add({EventKind::GhostFaded, Actor::Light, kNoPiece, world.body(ghost).centre()});
            state.ghosts.remove(at);
        }
    }
    if (anyMoves)
        for (const Actor actor : world.actors())
            carry(world, state, actor);
}

Unit fallOntoGhosts(const World& world, const State& state, Actor actor, Unit dy)
{
    const Box body = world.body(state, actor);
    for (const Ghost& ghost : state.ghosts) {
        const Box under = world.body(ghost);
        const Unit gap = under.top - body.bottom;
        if (ghost.isSolid() && under.sharesColumns(body) && gap >= -tuning::kGhostStep && gap < dy &&
            (gap >= 0 || sweepY(world, state, body, gap, solidityFor(actor)) == gap))
            dy = gap;
    }
    return dy;
}

PieceIndex shrineTouched(const World& world, const State& state)
{
    return firstOverlapping(world, world.body(state, Actor::Light), trait::kReflects, state.realm);
}

Ghost ghostOfCast(const World& world, const State& state)
{
    Ghost ghost{.arrival = static_cast<std::int16_t>(state.memory.size())};
    const PieceIndex shrine = shrineTouched(world, state);
    ghost.reflected = shrine != kNoPiece;
    if (!ghost.reflected)
        ghost.path = state.memory;
    for (Tick index = 0; ghost.reflected && index < state.memory.size(); ++index)
        ghost.path.add(reflected(state.memory[index], world.piece(shrine)));
    return ghost;
}

Tick expectedArrival(const World& world, const Ghost& ghost, Realm realm)
{
    for (Tick age = ghost.age + 1; world.has(trait::kStopsGhosts) && age < ghost.arrival; ++age)
        if (meetsAVeil(world, ghost, age, realm))
            return age;
    return ghost.arrival;
}

void cast(const World& world, State& state, Events& events)
{
    if (state.active != Actor::Light)
        return;
    if (state.ghosts.full()) {
        events.add({EventKind::GhostDropped, Actor::Light, kNoPiece, world.body(state.ghosts[0]).centre()});
        state.ghosts.remove(0);
    }
    state.ghosts.add(ghostOfCast(world, state));
    events.add({EventKind::Cast, Actor::Light, shrineTouched(world, state),
                world.body(state, Actor::Light).centre()});
}

} // namespace weaver
