#pragma once

#include "shared/core/Geometry.h"
#include "shared/level/Figures.h"

#include <vector>

namespace weaver {

/// A running jump on flat ground, as the simulation plays it.
struct JumpMeasure {
    /// Of the feet at each tick, from the take-off at 0, 0 to the landing. Up is negative.
    std::vector<Point> path;

    Unit height() const;
    Unit length() const { return path.back().x; }
    Tick ticks() const { return static_cast<Tick>(path.size()) - 1; }
};

/// Whether the jump key stays down, or is let go after one tick.
enum class JumpPress : std::uint8_t { Held, Tapped };

/// Runs the actor up to its top speed in an empty level with those figures, and jumps.
JumpMeasure measureJump(const Figures& figures, Actor actor, JumpPress press = JumpPress::Held);

} // namespace weaver
