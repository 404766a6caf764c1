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

    std::vector<Leg> legs;
    std::vector<Point> hurts;
    bool won = false;
};

/// Plays the replay. A long one is traced for its first ten minutes.
Trail trailOf(const World& world, const Replay& replay, const std::stop_token& stop = {});

} // namespace weaver
