#include "shared/sim/MovingPlatforms.h"

#include "shared/sim/Actors.h"
#include "shared/sim/Cover.h"
#include "shared/sim/FastPlatforms.h"
#include "shared/sim/Solids.h"

namespace weaver {
namespace {

/// The way out of a platform, on the side where the body was before either of them moved.
Point wayOut(const Box& bodyBefore, const Box& body, const Box& platformBefore, const Box& platform)
{
    if (bodyBefore.bottom <= platformBefore.top)
        return {0, platform.top - body.bottom};
    if (bodyBefore.right <= platformBefore.left)
        return {platform.left - body.right, 0};
    if (bodyBefore.left >= platformBefore.right)
        return {platform.right - body.left, 0};
    return {0, platform.bottom - body.top};
}

/// Pushes the actor out of the platforms that have moved into it. Few ticks need it, so it is not inlined.
[[gnu::noinline]] void pushOut(const World& world, State& state, Actor actor, const Box& bodyBefore,
                               HarmDone& harm)
{
    const auto before = [&](const Piece& piece) { return world.boxAt(piece, state.tick - 1); };
    const auto forEachThatWentThrough = [&](auto visit) {
        if (world.has(trait::kFast))
            world.forEachNear(bodyBefore.united(world.body(state, actor)), trait::kFast, state.realm,
                              [&](const Piece& piece, PieceIndex index) {
                                  if (wentThrough(world, state, piece, bodyBefore, world.body(state, actor)))
                                      visit(piece, index);
                              });
    };
    // A sweep never enters a solid, so only a platform that has pushed the body can squeeze it.
    PieceIndex pusher = kNoPiece;
    forEachThatWentThrough([&](const Piece& piece, PieceIndex index) {
        pusher = index;
        const Box platform = world.boxAt(piece, state.tick);
        shoveActor(world, state, actor, wayOut(bodyBefore, world.body(state, actor), before(piece), platform),
                   trait::kFast);
    });
    const auto push = [&](const Box& platform, const Piece& piece, PieceIndex index) {
        if (const Box body = world.body(state, actor); platform.overlaps(body)) {
            pusher = index;
            shoveActor(world, state, actor, wayOut(bodyBefore, body, before(piece), platform));
        }
    };
    forEachSolidNear(world, state, world.body(state, actor), trait::kMoves, push);
    if (pusher != kNoPiece &&
        solidOverlapping(world, state, world.body(state, actor), solidityFor(actor)) != kNoPiece)
        harm = Harm{actor, pusher};
    else
        forEachThatWentThrough([&](const Piece&, PieceIndex index) { harm = Harm{actor, index}; });
}

void follow(const World& world, State& state, Actor actor, HarmDone& harm)
{
    const Box bodyBefore = world.body(state, actor);

    bool mayPush = false;
    bool carried = false;
    world.forEachNear(bodyBefore.grown(1), trait::kMoves, state.realm, [&](const Piece& piece, PieceIndex) {
        mayPush = mayPush || world.has(trait::kFast);
        // Finding its place takes three divisions, which a platform that never comes near is spared.
        if (!coverOf(piece, world.paths()).overlaps(bodyBefore.grown(1)))
            return;
        const Box now = world.boxAt(piece, state.tick);
        mayPush = mayPush || now.overlaps(bodyBefore);
        if (carried || !state.actor(actor).grounded)
            return;
        if (const Box was = world.boxAt(piece, state.tick - 1);
            was.top == bodyBefore.bottom && was.sharesColumns(bodyBefore)) {
            carried = true;
            shoveActor(world, state, actor, now.feet() - was.feet());
        }
    });
    if (mayPush || carried)
        pushOut(world, state, actor, bodyBefore, harm);
}

} // namespace

[[gnu::flatten]] void followMovingPlatforms(const World& world, State& state, HarmDone& harm)
{
    for (const Actor actor : world.actors())
        if (!harm)
            follow(world, state, actor, harm);
}

} // namespace weaver
