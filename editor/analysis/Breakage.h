#pragma once

#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <stop_token>

namespace weaver {

/// How an edit broke a route that used to win.
struct Breakage {
    /// With no capital or full stop: "platform `step`: moved 2 tiles up".
    std::string edit;
    /// From this tick on, the route never again goes as it did. If it does to its end, that is its last tick.
    Tick tick = 0;
    /// Where the active actor's feet are then.
    Point place;

    /// "the last route fails at tick 212 since an edit (platform `step`: moved 2 tiles up)"
    std::string describe() const;
};

/// `route` wins `before`, and not `after`. Of several edits between the two, it names the one that alone
/// makes the route fail in the same way.
Breakage findBreakage(const World& before, const World& after, const Replay& route,
                      const std::stop_token& stop);

} // namespace weaver
