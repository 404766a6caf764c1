#pragma once

#include "editor/proof/problem/SearchProblem.h"

namespace weaver::proof {

/// A few seconds of play that steer by the state, from ground to ground: a tap, a wait, a run-up, and then a
/// jump, a drop or a walk towards a place. Any part may be left out.
struct Move {
    /// For `aim`: let go of the direction, or hold one throughout.
    static constexpr Unit kNoAim = std::numeric_limits<Unit>::min();
    static constexpr Unit kFarRight = 1 << 30;

    /// Pressed first, for one tick.
    Input tap;
    Tick wait = 0;

    /// The run-up. It ends early at a wall, or `grace` ticks after leaving an edge.
    int lead = 0;
    Tick leadTicks = 0;
    Tick grace = 0;

    bool jumps = false;
    /// A direction that is held before the steering begins.
    int early = 0;
    Tick earlyTicks = 0;
    /// The x to come to rest at, or the moving platform to come to rest on.
    Unit aim = kNoAim;
    PieceIndex platform = kNoPiece;
    /// On the ground, it ends as it passes its aim, still running.
    bool runsOn = false;

    /// Taps, counted in ticks from the end of the run-up.
    struct Tap {
        Button button = Button::Act;
        std::int16_t tick = -1;
    };
    std::array<Tap, 2> taps;
    /// It throws as soon as its feet are in this box and it faces that way, turning if it has to.
    int throwSide = 0;
    Box throwFrom;
};

/// Plays the move. With `damage` false, being hurt loses. If `played` is given, the inputs are added to it.
/// A move that the budget cuts short is lost.
Standing playMove(const SearchProblem& problem, Run& run, const Move& move, bool damage, Budget& budget,
                  Replay* played = nullptr);

} // namespace weaver::proof
