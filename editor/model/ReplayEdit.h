#pragma once

#include "shared/sim/ReplayFollower.h"

#include <QString>

#include <memory>
#include <vector>

namespace weaver {

/// One stored replay on each side of an undo step.
struct ReplaySwap {
    /// Its name on the shelf.
    QString name;
    std::shared_ptr<const Replay> before;
    std::shared_ptr<const Replay> after;
};

/// What an undo step does to the level's stored replays. See `Document::applyWithReplays`.
///
/// A replay that `swaps` has, by name and by content, takes the other side of its swap. Any other goes
/// through `forward`, or through `backward` on an undo, or stays as it is if that is empty. Each result is
/// added to `swaps`, so an undo gives back the very replay that was there. `backward` is therefore called
/// only for replays that were recorded or changed after the step.
struct ReplayEdit {
    ReplayFollower forward;
    ReplayFollower backward;
    std::vector<ReplaySwap> swaps;
};

} // namespace weaver
