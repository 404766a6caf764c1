#pragma once

#include "editor/proof/slack/Script.h"

namespace weaver::proof {

/// How far a decision can be moved each way and still win, in px or ticks.
struct Tolerance {
    int earlier = 0;
    int later = 0;
    /// It loses just past that end. Otherwise measuring stopped there, or it cannot be taken any earlier.
    bool losesEarlier = false;
    bool losesLater = false;
    /// The width of the window.
    int window = 0;
};

/// A winning script, and the means to try changes to it cheaply. A change wins only if it takes no more
/// damage, and not much more time. The problem and the budget must outlive it.
class ScriptTester {
public:
    /// The inputs must win.
    ScriptTester(const SearchProblem& problem, std::span<const InputRun> inputs, Budget& budget);

    const SearchProblem& problem() const { return *m_problem; }
    const Budget& budget() const { return *m_budget; }
    const Script& script() const { return m_script; }
    /// The run just before that decision is taken.
    const ScriptRun& at(std::size_t decision) const { return m_at[decision]; }
    const std::vector<InputRun>& inputs() const { return m_played.inputs; }

    /// Whether a changed script wins. It must equal the script before decision `first`.
    bool wins(const Script& changed, std::size_t first) const;
    /// Replaces the script with the changed one, if that wins.
    bool adopt(const Script& changed, std::size_t first);

    /// The bar for that decision, in px or ticks.
    int barOf(std::size_t decision) const;
    /// The decision moved later by that many px or ticks.
    static Decision shifted(Decision decision, int by);
    /// Tries each value out from the decision's own, up to `most` each way.
    Tolerance toleranceOf(std::size_t decision, int most) const;

private:
    bool playOn(const Script& script, ScriptRun& now) const;
    bool isOver(const ScriptRun& now) const;
    /// Plays one tick of the script. Returns its input.
    Input playTick(const Script& script, ScriptRun& now, Events& events) const;
    void record();

    const SearchProblem* m_problem;
    Budget* m_budget;
    Script m_script;
    /// By decision: just after the one before it, and just before it is taken.
    std::vector<ScriptRun> m_after;
    std::vector<ScriptRun> m_at;
    Replay m_played;
    int m_mostHurts = std::numeric_limits<int>::max();
    Tick m_mostTicks = 0;
    /// Whether waits for a platform are left out of `m_mostTicks`.
    bool m_discountsWaits = false;
};

} // namespace weaver::proof
