#pragma once

#include "editor/ui/actions/Shell.h"

// A player's bug report, and the level as it is now. The report is the one in front: the run that visits the
// bench, or that of the current tab, which is then taken to the open level of its name. Failing those, the
// designer is asked for a file.

namespace weaver {

/// Moves the playhead to the first note of the run on the bench, if it has one.
void seekToNote(ReplayBench& bench);

/// Puts the run on that level's bench.
void playReport(const Shell& shell);
/// Adds the run to that level's replays.
void keepReport(const Shell& shell);

} // namespace weaver
