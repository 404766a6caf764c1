#pragma once

#include "shared/sim/Replay.h"

namespace weaver::test {

/// A shipped level with its stored replays.
struct Suite {
    std::string name;
    Level level;
    std::vector<std::pair<std::string, Replay>> replays;

    const Replay& replay(std::string_view replayName) const;
};

/// Those of the levels of the first release.
const std::vector<Suite>& shippedSuites();
const Suite& shippedSuite(std::string_view name);

/// The replay as the first release would have written it: with no `requires`, and no track that names a
/// piece.
Replay asTheReleaseWroteIt(Replay replay);

/// Empty if the refitted run keeps the promises, or else the one that it breaks. It goes by the simulation's
/// events and flags on both levels, and uses no code of editor/refit.
std::string brokenPromise(const World& before, const Replay& old, const World& after, const Replay& refitted);

} // namespace weaver::test
