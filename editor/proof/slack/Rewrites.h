#pragma once

#include "editor/proof/slack/ScriptTester.h"

// Other ways to write a part of a script. None is known to win.

namespace weaver::proof {

/// `count` decisions from `first` are replaced by others.
struct Rewrite {
    std::size_t first = 0;
    std::size_t count = 0;
    std::vector<Decision> added;

    Script appliedTo(Script script) const;
};

/// Those that do with fewer decisions or keys from that one on, the boldest first.
std::vector<Rewrite> simplerRewrites(const ScriptTester& tester, std::size_t at);

/// Other ways to do what that decision does, which may be easier although they are no simpler.
std::vector<Rewrite> easierRewrites(const ScriptTester& tester, std::size_t at);

/// If the decision happens to meet a moving platform: ways to stop, and watch for that.
std::vector<Rewrite> waitsForPlatform(const ScriptTester& tester, std::size_t at);

/// For each time that the route comes upon a lantern, in their order: ways to stop out of its sight, and
/// watch for it to be where the route happened to find it.
std::vector<std::vector<Rewrite>> waitsForLanterns(const ScriptTester& tester);

} // namespace weaver::proof
