#pragma once

#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <stop_token>

namespace weaver {

/// Where a replay takes the active actor.
struct Trail {
    /// An unbroken way of one actor: the centre of its body, wherever that has moved. Never empty.
    struct Leg {
        Actor actor = Actor::Aria;
        std::vector<Point> path;
    };

    /// Where the light cast, and the way of that ghost up to where it stops, as centres. Never empty.
    struct Cast {
        Point place;
        bool reflected = false;
        std::vector<Point> path;
    };

    std::vector<Leg> legs;
    std::vector<Point> hurts;
    std::vector<Cast> casts;
    bool won = false;
};

constexpr Tick kMostTrailTicks = 10 * 60 * kTicksPerSecond;

/// Plays the replay, or the first kMostTrailTicks of a long one.
Trail trailOf(const World& world, const Replay& replay, const std::stop_token& stop = {});

} // namespace weaver
