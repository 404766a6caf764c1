#pragma once

#include "editor/proof/moves/Player.h"

#include <limits>
#include <span>

namespace weaver::proof {

/// How a move makes for its aim.
enum class Steering : std::uint8_t {
    /// It brakes by a formula, and ends at its first landing. A tap of jump is never cut short.
    Rough,
    /// It works out where it would come to rest, and walks on after a landing until it is there.
    Exact,
};

/// A few seconds of play, from ground to ground: the macro action of every search. It is not a fixed list of
/// inputs, for each tick's input is chosen from where the actor then is.
/// Its phases are a tap, a step back, a wait, a run-up, and then the travel (a walk, a drop or a jump) to an
/// aim. Any phase may be left out. A direction is -1, 0 or 1.
struct Move {
    /// For `aim.x`: hold no direction.
    static constexpr Unit kNoAim = std::numeric_limits<Unit>::min();
    /// For `aim.x`: hold right throughout, or left if it is negated.
    static constexpr Unit kFarRight = 1 << 30;
    /// For `graceTicks`: the most that still ends in a jump, whatever the actor's grace.
    static constexpr Tick kLastGrace = 1000;
    /// For `jumpTicks`: the key is down for one tick.
    static constexpr Tick kTapJump = 1;
    /// For `jumpTicks`: the key is held for longer than any jump rises.
    static constexpr Tick kFullJump = 1000;

    Steering steering = Steering::Rough;
    /// Pressed first, for one tick. `Act` does not break a run.
    Input tap;

    /// An x to walk to and stop at, to make room for the run-up.
    Unit backTo = kNoAim;

    /// The wait ends early once something has carried the actor a little way.
    bool untilCarried = false;
    Tick wait = 0;

    /// The direction of the run-up. It ends early at a wall, or `graceTicks` after leaving an edge.
    int runUp = 0;
    Tick runUpTicks = 0;
    Tick graceTicks = 0;

    /// How long the jump key is held as the travel begins, or 0 for no jump. Rough steering holds a
    /// `kTapJump` for as long as that lifts the actor.
    Tick jumpTicks = 0;
    /// A direction that is held before the steering begins.
    int drift = 0;
    Tick driftTicks = 0;
    /// Where the feet are to come to rest. `y` tells how long the fall will take.
    Point aim{kNoAim, 0};
    /// For rough steering: a moving platform to come to rest on instead.
    PieceIndex platform = kNoPiece;
    /// For exact steering: how long it pushes at whatever is in its way.
    Tick patience = 0;
    /// On the ground, it ends as it passes its aim, still running.
    bool runsOn = false;

    /// A button that is pressed so many ticks into the travel, or never if that is negative.
    struct Tap {
        Button button = Button::Act;
        std::int16_t tick = -1;
    };
    std::array<Tap, 2> taps;
    /// If it is not 0, the actor throws in this direction as soon as its feet are in `throwFrom`.
    std::int8_t throwSide = 0;
    Box throwFrom;
    /// From the run-up on, it flips whenever the other world has less in its way, or the floor that it needs.
    bool weaves = false;
    /// If it is not 0: as soon as the travel presses a plate, `partner` takes over, and runs a few steps this
    /// way.
    std::int8_t partnerSide = 0;
    Actor partner = Actor::Aria;

    /// Inputs of a known route, one for each tick, which are played last. They must outlive the move.
    std::span<const Input> script;
};

/// What `Move::kLastGrace` comes to for that actor.
constexpr Tick lastGraceOf(const tuning::ActorTuning& figures)
{
    return std::max(figures.graceTicks - 1, 0);
}

constexpr Move::Tap tapAt(Button button, Tick tick)
{
    return {button, static_cast<std::int16_t>(tick)};
}

/// Plays the move until it ends or anyone is hurt. If the budget runs out first, the player has lost.
void playMove(Player& player, const Move& move);

} // namespace weaver::proof
