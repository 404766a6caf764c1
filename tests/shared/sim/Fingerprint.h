#pragma once

#include "shared/core/Hash.h"
#include "shared/sim/Events.h"

#include <map>

namespace weaver::test {

/// What came of seeded random play in seeded random levels. It must be the same from every compiler.
struct Fingerprint {
    /// Of each level, and of each state and event on the way.
    Hash hash = 0;
    /// How often each kind of event happened, which shows that every mechanic had its turn.
    std::map<EventKind, int> events;
};

/// In `randomLevel`, which has no light.
Fingerprint takeFingerprint();
/// In `randomEchoLevel`, by a player who casts and rides.
Fingerprint takeEchoFingerprint();

/// A hash of what seeded random patterns expand to. It too must be the same from every compiler.
Hash takePatternFingerprint();

} // namespace weaver::test
