#pragma once

#include "editor/refit/OldRun.h"

namespace weaver::refit {

/// What ends a leg.
enum class Until : std::uint8_t {
    Ticks,   ///< It has lasted `ticks`.
    Place,   ///< The actor has come to `x`, moving towards `side`.
    Clock,   ///< The run, or its newest ghost, is `clock` ticks old. One who comes too late waits `ticks`.
    Stalled, ///< The actor has pushed against something for `ticks`.
    Hurt,
    Won,
};

/// Keys that are held until a condition is met. Conditions react to the state, so when one leg is changed
/// the others fall back into step.
struct Leg {
    Input keys;
    Until until = Until::Ticks;
    /// It also waits until the actor could jump.
    bool needsGround = false;
    /// For Clock: it goes by the newest ghost.
    bool sinceCast = false;
    /// For Place: the one who is watched, who is a rider if the leg is a wait.
    Actor actor = Actor::Aria;
    int side = 0;
    Tick ticks = 0;
    Unit x = 0;
    Tick clock = 0;
    /// Its ticks in the old run. They are equal for a leg that a repair has added.
    Tick from = 0;
    Tick to = 0;
    /// The longest time for which the actor did not move sideways in them.
    Tick longestStop = 0;

    bool isWait() const { return keys.direction() == 0 && (until == Until::Ticks || until == Until::Clock); }
    bool operator==(const Leg&) const = default;
};

using Plan = std::vector<Leg>;

/// What a plan goes by.
enum class Timing : std::uint8_t {
    Ticks,           ///< The inputs as they are.
    Places,          ///< Each run ends where it ended.
    PlacesAndClocks, ///< And each wait ends when it ended, for whatever moves or fades meanwhile.
};

/// A plan that gives the old inputs on the old level.
Plan planOf(const World& world, const OldRun& run, Timing timing);

} // namespace weaver::refit
