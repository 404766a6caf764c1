#pragma once

#include "editor/proof/Slack.h"

namespace weaver {

/// What became of a naive attempt when its timings were changed.
struct AttemptSweep {
    /// How many timings were played.
    int tries = 0;
    /// It got through them all within the budget.
    bool complete = false;
    /// The easiest timing that wins, if any does. Then the attempt loses only by bad timing.
    std::optional<Slack> win;
};

/// Plays a replay that must lose with each of its decisions moved, one at a time, by up to 3 tiles or 4
/// seconds each way. It does so from the replay's own start, and again after a wait that fills the light's
/// memory. Fails if the replay names a room that the level does not have.
Result<AttemptSweep> sweepAttempt(const World& world, const Replay& attempt, Budget& budget);

} // namespace weaver
