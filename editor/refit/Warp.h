#pragma once

#include "shared/core/Geometry.h"

#include <map>

namespace weaver {
class World;
struct Replay;
} // namespace weaver

namespace weaver::refit {

struct OldRun;

/// Where each place of the old level lies in the edited one, after columns or rows were inserted or deleted.
struct Warp {
    /// The shift along x that holds from each x on. Before the first it is 0.
    std::map<Unit, Unit> shifts;
    Unit dy = 0;

    Point operator()(Point old) const;
};

/// Finds the shifts with which the old trail best suits the level: on floors, clear of walls, and at the
/// pieces that it touched. Each change of shift has a cost, so that one moved piece explains nothing.
Warp estimateWarp(const World& world, const Replay& replay, const OldRun& run);

} // namespace weaver::refit
