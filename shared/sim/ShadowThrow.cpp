#include "shared/sim/ShadowThrow.h"

#include "shared/sim/Doors.h"
#include "shared/sim/FastPlatforms.h"
#include "shared/sim/Lanterns.h"
#include "shared/sim/Shapes.h"
#include "shared/sim/Solids.h"

namespace weaver {
namespace {

/// Sets the switches and stuns the lanterns that the throw overlaps. Returns whether there were any.
bool strike(const World& world, State& state, const Box& body, Events& events)
{
    bool struck = stunLanternsIn(world, state, body, events);
    world.forEachNear(body, trait::kTouched, state.realm, [&](const Piece& piece, PieceIndex index) {
        if (piece.type == EntityType::Switch && piece.box.overlaps(body)) {
            setSwitch(world, state, index, Actor::Shadow, events);
            struck = true;
        }
    });
    return struck;
}

} // namespace

void startThrow(const World& world, State& state, Events& events)
{
    if (state.active != Actor::Shadow || state.shadowThrow.inFlight())
        return;
    state.shadowThrow = {world.body(state, state.active).centre(), state.actor(state.active).facing,
                         tuning::kThrowTicks};
    events.add({EventKind::Threw, state.active, kNoPiece, state.shadowThrow.centre});
}

void moveThrow(const World& world, State& state, Events& events)
{
    ThrowState& flying = state.shadowThrow;
    if (!flying.inFlight())
        return;

    // A door, a flip or a moving platform may have put a solid where the throw is.
    bool ends = solidOverlapping(world, state, throwBody(flying.centre), trait::kSolidToShadow) != kNoPiece;
    if (const Box body = throwBody(flying.centre);
        world.has(trait::kFast) && flying.ticksLeft < tuning::kThrowTicks)
        world.forEachNear(body, trait::kFast, state.realm, [&](const Piece& piece, PieceIndex) {
            ends = ends || wentThrough(world, state, piece, body, body);
        });
    if (!ends) {
        const Unit wanted = signOf(flying.facing) * tuning::kThrowSpeed;
        const Unit moved = sweepX(world, state, throwBody(flying.centre), wanted, trait::kSolidToShadow);
        flying.centre.x += moved;
        --flying.ticksLeft;
        ends =
            strike(world, state, throwBody(flying.centre), events) || moved != wanted || !flying.inFlight();
    }
    if (ends) {
        events.add({EventKind::ThrowEnded, Actor::Shadow, kNoPiece, flying.centre});
        flying = {};
    }
}

} // namespace weaver
