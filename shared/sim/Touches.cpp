#include "shared/sim/Touches.h"

#include "shared/sim/Doors.h"
#include "shared/sim/Names.h"
#include "shared/sim/Pickups.h"

namespace weaver {
namespace {

/// What is put off until every actor has taken its pickups.
struct Pending {
    bool atLockedDoor = false;
    PieceIndex goal = kNoPiece;
    std::optional<Harm> harm;
};

/// Calls `visit(piece, index)` for what the actor overlaps, and for locked doors that it is right beside.
template <class Visit>
void forEachTouched(const World& world, const State& state, Actor actor, Unit drop, Visit visit)
{
    const Box body = touchedAfter(world.body(state, actor), drop);
    const Box reach = body.grown(1);
    world.forEachNear(reach, trait::kTouched, state.realm, [&](const Piece& piece, PieceIndex index) {
        if (piece.box.overlaps(piece.has(trait::kSolid) ? reach : body))
            visit(piece, index);
    });
}

void touchCheckpoint(const World& world, State& state, const TickStart& start, PieceIndex index, Actor actor,
                     Events& events)
{
    // An actor left standing in an old checkpoint must not take the respawn point back from a newer one.
    const Piece& piece = world.piece(index);
    const Box before =
        world.body(state, actor).moved(start.actors[indexOf(actor)].feet - state.actor(actor).feet);
    const bool arrives = !piece.box.overlaps(before) || !piece.existsIn(start.realm);
    if (state.checkpoint != index && (arrives || state.checkpoint == kNoPiece)) {
        state.checkpoint = index;
        events.add({EventKind::CheckpointSet, actor, index, piece.box.centre()});
    }
    if (state.checkpoint == index)
        state.checkpointRealm = state.realm;
}

void touch(const World& world, State& state, const TickStart& start, Actor actor, Unit drop, Pending& pending,
           Events& events)
{
    forEachTouched(world, state, actor, drop, [&](const Piece& piece, PieceIndex index) {
        switch (piece.type) {
        case EntityType::Shard:
        case EntityType::Key:
            takePickup(world, state, index, actor, events);
            break;
        case EntityType::Switch:
            if (actor == Actor::Shadow)
                setSwitch(world, state, index, actor, events);
            break;
        case EntityType::Checkpoint:
            touchCheckpoint(world, state, start, index, actor, events);
            break;
        case EntityType::LockedDoor:
            pending.atLockedDoor = pending.atLockedDoor || !state.flags.test(piece.flag);
            break;
        case EntityType::Goal:
            if (pending.goal == kNoPiece &&
                ((actor == state.active && isGoalFor(world, index, actor)) || isGoalMet(world, state, index)))
                pending.goal = index;
            break;
        case EntityType::Spikes:
            pending.harm = pending.harm.value_or(Harm{actor, index});
            break;
        default:
            break;
        }
    });
    if (!pending.harm && world.body(state, actor).top >= world.bounds().bottom)
        pending.harm = Harm{actor, kNoPiece};
}

} // namespace

[[gnu::flatten]] void applyTouches(const World& world, State& state, const TickStart& start,
                                   const Drops& drops, HarmDone& harm, Events& events)
{
    Pending pending;
    for (const Actor actor : world.actors())
        touch(world, state, start, actor, drops[indexOf(actor)], pending, events);

    if (pending.atLockedDoor)
        for (const Actor actor : world.actors())
            forEachTouched(world, state, actor, drops[indexOf(actor)],
                           [&](const Piece& piece, PieceIndex index) {
                               if (piece.type == EntityType::LockedDoor)
                                   tryUnlock(world, state, index, actor, events);
                           });

    if (pending.goal != kNoPiece) {
        state.outcome = Outcome::Win;
        events.add({EventKind::Won, state.active, pending.goal, world.piece(pending.goal).box.centre()});
    } else if (pending.harm) {
        harm = pending.harm;
    }
}

bool isGoalForAll(const World& world, PieceIndex goal)
{
    return world.entity(goal).text(Field::For) == "all";
}

bool isGoalFor(const World& world, PieceIndex goal, Actor actor)
{
    const std::string& who = world.entity(goal).text(Field::For);
    return who == "active" || who == nameOf(actor);
}

bool isGoalMet(const World& world, const State& state, PieceIndex goal)
{
    const auto touches = [&](Actor actor) {
        return world.body(state, actor).overlaps(world.piece(goal).box);
    };
    if (isGoalForAll(world, goal))
        return std::ranges::all_of(world.actors(), touches);
    return touches(state.active) && isGoalFor(world, goal, state.active);
}

} // namespace weaver
