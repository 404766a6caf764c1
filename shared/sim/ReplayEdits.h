#pragma once

#include "shared/sim/Replay.h"

#include <functional>

// Changes to a replay's inputs. Each drops the hashes and tracks, which no longer describe it, and keeps each
// note and comment with the moment that it was pinned to. Ticks count from 0, and a range leaves out its end.

namespace weaver {

/// Only the first `ticks` of it.
Replay cutAt(const Replay& replay, Tick ticks);

/// With the button held, or not held, through that range. It grows if the range goes past its end.
Replay withButton(const Replay& replay, Button button, Tick from, Tick to, bool held);

/// With more ticks at `at`, which hold what the tick before held, so that no press is added or lost.
Replay withTicksInserted(const Replay& replay, Tick at, Tick count);
Replay withTicksRemoved(const Replay& replay, Tick from, Tick to);

/// The buttons of that tick. Outside the replay there are none.
Input inputAt(const Replay& replay, Tick tick);

/// Changes where the comments on `inputs` stand. In a Replay their path names a tick, {"inputs", "120"}, so
/// that they stay in place when entries are split or joined. In a file it names an entry.
void moveInputComments(std::vector<Comment>& comments, const std::function<Tick(Tick)>& move);

} // namespace weaver
