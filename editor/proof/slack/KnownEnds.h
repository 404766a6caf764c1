#pragma once

#include "editor/proof/slack/Script.h"

#include <unordered_map>

// A changed script soon plays as the old one did, or as another change did. So the ends of runs are
// remembered, by the state after each decision, and a run that comes to such a state is not played on.

namespace weaver::proof {

/// What the rest of a run meets, which decides what parts of a state can matter to it.
struct Footprint {
    /// It holds every actor and throw.
    Box area;
    /// How long it is until the next cast, up to a limit that is well past the length of the memory.
    Tick untilCast = kNoCast;

    static constexpr Tick kNoCast = 2 * tuning::kMemoryTicks;

    static Footprint at(const World& world, const State& state);
    /// Takes in the state that a run has come to, `ticks` after the footprint's start.
    void extend(const World& world, const State& state, const Events& events, Tick ticks);
    /// Takes in what follows, `ticks` after its start.
    void append(const Footprint& rest, Tick ticks);
};

/// The decisions that remain at some point of a script, and the parts of a state that they may depend on.
class ScriptTail {
public:
    ScriptTail() = default;
    /// `first` is the first of them, or null if none remains, and `after` is the tail that follows it.
    /// `footprint` is that of the script's own run.
    ScriptTail(const World& world, const Decision* first, const ScriptTail& after,
               const Footprint& footprint);

    /// Two runs with one key end alike, as long as the tail `covers` the footprint of one of them. A run must
    /// have just taken a decision.
    Hash keyOf(const SearchProblem& problem, const ScriptRun& now, int mostHurts) const;
    bool covers(const Footprint& footprint) const;

private:
    Hash m_decisions = 0;
    Box m_area;
    bool m_readsClock = false;
    bool m_readsLanterns = false;
    bool m_meetsPlatforms = false;
    bool m_castsSoon = false;
};

struct KnownEnd {
    bool wins = false;
    /// How long it takes from there, without waits for platforms.
    Tick ticks = 0;
    Footprint footprint;
};

/// The ends by their keys. One thread at a time may use it.
class KnownEnds {
public:
    /// It also knows what `base` knows, which must not change meanwhile.
    explicit KnownEnds(const KnownEnds* base = nullptr) : m_base(base) {}

    const KnownEnd* find(Hash key) const;
    void add(Hash key, const KnownEnd& end);

private:
    const KnownEnds* m_base;
    std::unordered_map<Hash, KnownEnd> m_ends;
};

} // namespace weaver::proof
