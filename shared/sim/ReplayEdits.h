#pragma once

#include "shared/sim/Replay.h"

// Changes to a replay's inputs. Each drops the hashes and tracks, which no longer describe it, and keeps each
// note with the moment that it was pinned to. Ticks count from 0, and a range leaves out its end.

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

} // namespace weaver
