#pragma once

#include "tests/editor/mend/FlawedLevel.h"

namespace weaver::test {

/// How `mended` spoils the puzzle, or nothing if it keeps it. This shares no code with the search for mends,
/// and knows what that does not: the level as the designer meant it. `route` wins `mended`.
///
/// It spoils it if it changes an actor or a hazard, changes a door to get a win, covers spikes, or brings a
/// goal a quarter nearer; or if the solver wins it without a piece or an action that the original needs.
std::string spoilerOf(const FlawedLevel& flawed, const Level& mended, const Replay& route);

} // namespace weaver::test
