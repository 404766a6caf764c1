#pragma once

#include "editor/proof/problem/SearchProblem.h"

#include <limits>

namespace weaver::proof {

/// Something that a player of the light does, from ground to ground: a tap, a wait, a run, and then a walk, a
/// jump or a drop to a place. It steers by the state. Any part may be left out.
struct Verb {
    static constexpr Unit kNoAim = std::numeric_limits<Unit>::min();
    /// For `hold`: longer than any jump rises.
    static constexpr Tick kFullJump = 30;

    /// Pressed first, for one tick, without breaking a run.
    Input tap;
    Tick wait = 0;
    /// The wait ends early once the actor has been carried this far.
    Unit ride = 0;

    /// The run. It ends early at a wall, or `grace` ticks after leaving an edge.
    int lead = 0;
    Tick leadTicks = 0;
    Tick grace = 0;

    /// How long the jump key is held, or 0 for no jump.
    Tick hold = 0;
    /// A direction that is held before the steering begins.
    int early = 0;
    Tick earlyTicks = 0;
    /// Where its feet are to be. The height only tells it when to let go in the air.
    Point aim{kNoAim, 0};
    /// It comes to rest there. Otherwise it ends as it passes, still running.
    bool stops = false;
    /// For how long it pushes at whatever is in its way.
    Tick patience = 0;
    /// Pressed this many ticks after the run.
    Input later;
    Tick laterTicks = 0;
};

/// Plays the verb, until it ends or anyone is hurt. If `played` is given, the inputs are added to it.
/// A verb that the budget cuts short is lost.
Standing playVerb(const SearchProblem& problem, Run& run, const Verb& verb, Budget& budget,
                  Replay* played = nullptr);

} // namespace weaver::proof
