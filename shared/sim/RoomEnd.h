#pragma once

#include "shared/sim/State.h"
#include "shared/sim/World.h"

// When a room is won. Replays, the solver and test play all judge by this.

namespace weaver {

/// How far from a goal an actor may wait and still have arrived. Most goals end the level at the first touch,
/// so the others cannot wait inside.
constexpr Unit kGoalArrivalMargin = kUnitsPerTile;

/// Where a room ends, in one World. The default is the end of the whole level.
struct RoomEnd {
    /// kNoPiece for the goal. Winning the level ends a room in either case.
    PieceIndex checkpoint = kNoPiece;
    Arrive arrive = Arrive::Any;

    bool operator==(const RoomEnd&) const = default;
};

/// A `to` that is no checkpoint of the level gives the goal.
RoomEnd roomEndOf(const World& world, const Room& room);

/// Whether the actor is at that checkpoint or goal now. It must touch a checkpoint. For a goal it is enough
/// to be within kGoalArrivalMargin, with nothing solid between.
bool hasArrived(const World& world, const State& state, Actor actor, PieceIndex end);

/// The actors that are not at the room's checkpoint, or, once the level is won, at the goal that won it.
std::vector<Actor> actorsMissing(const World& world, const State& state, RoomEnd end);

/// Win once the level is won or the room's checkpoint is the current one. With Arrive::All, every actor must
/// have arrived there in that same tick; a level that is won without one of them leaves the room Running for
/// ever, so also ask `State::outcome` whether play can go on.
Outcome outcomeInRoom(const World& world, const State& state, RoomEnd end);

} // namespace weaver
