#include "shared/sim/RoomEnd.h"

#include "shared/sim/Solids.h"
#include "shared/sim/Touches.h"

namespace weaver {
namespace {

PieceIndex goalThatWon(const World& world, const State& state)
{
    PieceIndex goal = kNoPiece;
    world.forEachNear(world.body(state, state.active), trait::kTouched, state.realm,
                      [&](const Piece& piece, PieceIndex index) {
                          if (goal == kNoPiece && piece.type == EntityType::Goal &&
                              isGoalMet(world, state, index))
                              goal = index;
                      });
    return goal;
}

PieceIndex meetingPlace(const World& world, const State& state, RoomEnd end)
{
    return state.outcome == Outcome::Win ? goalThatWon(world, state) : end.checkpoint;
}

bool haveAllArrived(const World& world, const State& state, PieceIndex end)
{
    return std::ranges::all_of(world.actors(),
                               [&](Actor actor) { return hasArrived(world, state, actor, end); });
}

} // namespace

RoomEnd roomEndOf(const World& world, const Room& room)
{
    const PieceIndex index = room.to == "goal" ? kNoPiece : world.pieceWithId(room.to);
    const bool isCheckpoint = index != kNoPiece && world.piece(index).type == EntityType::Checkpoint;
    return {isCheckpoint ? index : kNoPiece, room.arrive};
}

bool hasArrived(const World& world, const State& state, Actor actor, PieceIndex end)
{
    if (end == kNoPiece || !world.piece(end).existsIn(state.realm))
        return false;
    const Box& place = world.piece(end).box;
    const Box body = world.body(state, actor);
    if (body.overlaps(place))
        return true;
    if (world.piece(end).type != EntityType::Goal || !body.overlaps(place.grown(kGoalArrivalMargin)))
        return false;

    const Point from = body.centre();
    const Point to{std::clamp(from.x, place.left, place.right), std::clamp(from.y, place.top, place.bottom)};
    bool clear = true;
    forEachSolidNear(
        world, state, body.grown(kGoalArrivalMargin), solidityFor(actor),
        [&](const Box& solid, const Piece&, PieceIndex) { clear = clear && !crosses(from, to, solid); });
    return clear;
}

std::vector<Actor> actorsMissing(const World& world, const State& state, RoomEnd end)
{
    const PieceIndex place = meetingPlace(world, state, end);
    std::vector<Actor> missing;
    for (const Actor actor : world.actors())
        if (!hasArrived(world, state, actor, place))
            missing.push_back(actor);
    return missing;
}

Outcome outcomeInRoom(const World& world, const State& state, RoomEnd end)
{
    const bool atCheckpoint = end.checkpoint != kNoPiece && state.checkpoint == end.checkpoint;
    if (state.outcome == Outcome::GameOver || (state.outcome == Outcome::Running && !atCheckpoint))
        return state.outcome;
    const bool arrived =
        end.arrive == Arrive::Any || haveAllArrived(world, state, meetingPlace(world, state, end));
    return arrived ? Outcome::Win : Outcome::Running;
}

} // namespace weaver
