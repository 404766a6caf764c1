#pragma once

#include "shared/sim/State.h"

#include <optional>
#include <utility>
#include <vector>

namespace weaver::proof {

/// A new kind needs its words in Explanation.cpp. The comments name the fields of Obstacle that it fills in.
enum class ObstacleKind : std::uint8_t {
    // About the whole level.
    Unexplained, ///< There is no win, but the budget ran out before its cause was found.
    NoActor,
    NoGoal,
    NoWayOn,       ///< Each part of a win can be reached, but not all in one play.
    NoOrder,       ///< Every order of taking things fails.
    NoWayBack,     ///< The longest order ends at `target`.
    TooFewKeys,    ///< `target` is one of them.
    WrongActor,    ///< The goal `target` is for an actor who is never active.
    GoalNeedsSwap, ///< The goal `target` is for all actors, and swaps are forbidden.
    NoSwap,        ///< `actors` must move, and swaps are forbidden.

    // What keeps `actors` from `target`.
    OutOfReach, ///< No single cause was found.
    WalledOff,  ///< These four are a `blocker`, if that is known, between `from` and `to`.
    Spikes,
    ShadowWall,
    NoJump, ///< A jump to it fails, for no reason that can be measured.
    Wall,   ///< These six are a jump `from` one place `to` another, of `needed` and `possible` units.
    SpikeBed,
    LowCeiling,
    Gap,        ///< `blocker` is the floor that it aims for, if that is known.
    HighFloor,  ///< The same.
    HighTarget, ///< The jump aims for the target itself.
    Lantern,    ///< It is `blocker`.
    NeverMeet,  ///< The ride on `takeOff` is never near enough to `blocker`. The rest is as for a Gap.
    Buried,     ///< It starts `from` inside `blocker`, and is lifted `to` a place that is walled off.
    Fall,       ///< They fall `from` their start `to` spikes, which are `blocker`, or out of the level.
    Door,       ///< It is `door`. The next obstacle, if there is one, says why that stays shut.
    OwnDoor,    ///< `target` is what would open `door`.

    // Why a door stays shut.
    NoKey, ///< For these three, `target` is the door.
    NoKeyLeft,
    NoTrigger,
    NeedsShadow,  ///< `target` is a switch.
    ManyPlates,   ///< `needed` plates, among them `target`, must be down at once.
    NoHolder,     ///< Only one actor can move, so nobody holds `target` while `actors` go through.
    HolderCutOff, ///< The other actors cannot get to `target` to hold it.
    PlateTooFar,  ///< `target` is `needed` from the door, and the light gets `possible` in a ghost's life.
    FatalPlate,   ///< The light touches `target` only in a fall that it does not survive.
};

/// One reason why a level cannot be won, as data. `describe` in Explanation.h puts it into words.
struct Obstacle {
    ObstacleKind kind = ObstacleKind::Unexplained;
    PieceIndex target = kNoPiece;
    /// A bit for each Actor that it stops.
    std::uint8_t actors = 0;
    PieceIndex blocker = kNoPiece;

    /// The last place that is reached and the first that is not, such as the edges of a gap. Each is empty if
    /// it is not known.
    Box from;
    Box to;
    std::int64_t needed = 0;
    std::int64_t possible = 0;
    /// The jump ends on a floor on the way, and not on the one under the target.
    bool isOnTheWay = false;
    /// The floor or the moving platform at `from`, if that is known.
    PieceIndex takeOff = kNoPiece;
    /// For a jump that is both too far and too high: `needed` and `possible` of the smaller miss.
    std::optional<std::pair<std::int64_t, std::int64_t>> also;

    PieceIndex door = kNoPiece;
    /// The door's switch or plate, if a throw or a ghost is allowed and cannot work it either.
    PieceIndex missedFromAfar = kNoPiece;
    /// The door's plate can be pressed, but not by an actor who could stay on it.
    bool needsHolder = false;

    /// For the plates, and for a jump that ghosts do not make up for: whether the light can be steered, and
    /// the task's limit on its casts.
    bool hasGhosts = false;
    std::optional<int> mostCasts;

    /// For the first of a chain: the actor that cannot join the others at the end of a room that needs all.
    std::optional<Actor> absent;
    /// For the first of a chain: the piece that must be fetched, if the chain begins on the way back from it.
    PieceIndex wayBackFrom = kNoPiece;
};

/// A chain of causes, never empty. Each but the last is a Door, which the next one keeps shut.
using Obstacles = std::vector<Obstacle>;

} // namespace weaver::proof
