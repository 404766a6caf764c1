#pragma once

#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <set>

namespace weaver {

/// Something that a route does, at a place that can be marked.
struct RouteMove {
    enum class Kind : std::uint8_t {
        Wait, ///< A pause that a later ghost repeats.
        Cast,
        Throw,
        Flip,
        Touch, ///< Of `piece`: a key, a switch, a locked door or a plate.
        Leave, ///< The actor is left on the plate `piece`.
        Pass,  ///< Through a Shadow Wall.
        Board, ///< A moving platform.
        Jump,  ///< The first jump, in a route that does none of the above.
        Walk,  ///< To its end, in a route that does not even jump.
    };

    Kind kind = Kind::Walk;
    Tick tick = 0;
    Actor actor = Actor::Aria;
    Box place;
    PieceIndex piece = kNoPiece;
    Realm realm = Realm::Normal;
};

/// A rule of the game that a route leans on. The least obvious come first.
enum class RouteIdea : std::uint8_t {
    ThirdCast,
    HeldDoor,
    Veil,
    BothWorlds,
    GhostRide,
    GhostBreaks,
    Pause,
    GhostPasses,
    GhostHangs,
    GhostStep,
    Reflection,
    DoorFloor,
    WallFloor,
    LeftOnPlate,
    Stun,
    FarSwitch,
    GhostPlate,
};

/// What a route does that its win depends on, as far as leaving out a press or a pause can tell.
struct RouteFacts {
    /// In the order of their ticks. Never empty.
    std::vector<RouteMove> moves;
    std::set<RouteIdea> ideas;
    /// Those that are moved, or made to act.
    std::set<Actor> actors;
    /// The plates, switches, keys, shrines and moving platforms that it uses.
    std::set<PieceIndex> pieces;

    int count(RouteMove::Kind kind) const;
};

/// `route` must win the room, or the level if that is null.
RouteFacts factsOfRoute(const World& world, const Replay& route, const Room* room);

} // namespace weaver
