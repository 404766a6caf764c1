#pragma once

#include "editor/refit/OldRun.h"

// The first release's tracks hold places and counts, and name no piece. So the old trail is laid over the
// edited level, and each count that rises is put down to the nearest piece that can explain it.

namespace weaver::refit {

/// Marks the frames in which a heart is lost, or in which the actors leap to a respawn point.
void inferHurts(const World& world, const Replay& replay, OldRun& run);

/// Fills in the frames' contacts. With no guesses a win has only those that the counts confirm. The run's end
/// must be known.
void inferContacts(const World& world, const Replay& replay, Guesses guesses, OldRun& run);

} // namespace weaver::refit
