#pragma once

#include "editor/proof/slack/KnownEnds.h"

namespace weaver::proof {

/// A winning script, and the means to try changes to it cheaply. A change wins only if it takes no more
/// damage, and not much more time. The problem and the budget must outlive it. Its copies share what they
/// learn, so another thread needs a `branch`.
class ScriptTester {
public:
    /// The inputs must win.
    ScriptTester(const SearchProblem& problem, std::span<const InputRun> inputs, Budget& budget);

    /// A copy for another thread. This one must not be used while that lives.
    ScriptTester branch(Budget& budget) const;
    void chargeTo(Budget& budget) { m_budget = &budget; }

    const SearchProblem& problem() const { return *m_problem; }
    Budget& budget() const { return *m_budget; }
    const Script& script() const { return m_script; }
    /// The run as it begins to wait for that decision, and just before it takes it. Past the last decision,
    /// `at` is the run at its end.
    const ScriptRun& awaiting(std::size_t decision) const { return m_legs[decision].start; }
    const ScriptRun& at(std::size_t decision) const { return m_legs[decision].end; }
    /// Plays the script again, up to that decision or else to its end.
    std::vector<InputRun> inputs(std::size_t until = std::numeric_limits<std::size_t>::max()) const;

    /// Whether a changed script wins.
    bool wins(const Script& changed) const;
    /// The same, but it gives up on one that takes several of the old decisions far from their places.
    bool winsOnCourse(const Script& changed) const;
    /// Replaces the script with the changed one, if that `winsOnCourse`.
    bool adopt(const Script& changed);
    /// Whether the script wins if the awaited decision is taken in this state.
    bool winsFrom(ScriptRun now) const;

    bool isOver(const ScriptRun& now) const;
    /// Plays and pays for one tick, in which the decision is taken if `takes`. It is null if none remains.
    Input playTick(ScriptRun& now, const Decision* awaited, bool takes, Events& events) const;

    /// The bar for that decision, in px or ticks.
    int barOf(std::size_t decision) const;

private:
    /// The run from one decision to the next.
    struct Leg {
        ScriptRun start;
        ScriptRun end;
        /// Up to the start of the next leg.
        Footprint footprint;
        ScriptTail tail;
    };

    /// `shared` decisions at the end of the script are the same as in this one's.
    bool playOn(const Script& script, std::size_t shared, ScriptRun now, bool takesAtOnce,
                bool givesUp) const;
    bool winsChanged(const Script& changed, bool givesUp) const;
    bool isStuck(const ScriptRun& now, const Decision* awaited) const;
    /// Moves the clock on until the decision is due, if the simulation would change nothing else meanwhile.
    void skipWait(ScriptRun& now, const Decision& awaited) const;
    /// Whether the coming tick is spent waiting for a platform or a lantern, which does not count as time.
    bool isDiscounted(const ScriptRun& now, const Decision* awaited) const;
    /// Plays the script from the start of that leg, and keeps the legs.
    void record(std::size_t first);

    const SearchProblem* m_problem;
    Budget* m_budget;
    Script m_script;
    /// One for each decision, and one from the last to the end.
    std::vector<Leg> m_legs;
    std::shared_ptr<KnownEnds> m_ends = std::make_shared<KnownEnds>();
    int m_mostHurts = std::numeric_limits<int>::max();
    Tick m_mostTicks = 0;
    /// The script is that of the given inputs, and is being played for just as long as they are.
    bool m_isFirstPlay = true;
};

} // namespace weaver::proof
