#pragma once

#include "editor/proof/slack/ScriptTester.h"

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

enum class Probing : std::uint8_t {
    Sampled,    ///< Every few values, and then by halving. It may miss a loss between two wins.
    EveryValue, ///< What is reported is always measured so.
};

/// The window of one decision. It plays the wait for the decision once, and takes it at many ticks of that.
/// The tester must outlive it, and must not change.
class Window {
public:
    /// It can move the decision by up to `reach` each way.
    Window(const ScriptTester& tester, std::size_t decision, int reach);

    /// Tries values out from the decision's own, up to `most` each way.
    Tolerance tolerance(int most, Probing probing);
    bool winsAt(int by);

private:
    /// A tick at which the decision is due for some values.
    struct Fork {
        ScriptRun run;
        std::optional<bool> wins;
    };

    Fork& forkAt(int by);
    /// Returns how far it still wins that way, and whether it then loses.
    std::pair<int, bool> extent(int way, int most, Probing probing);

    const ScriptTester& m_tester;
    std::size_t m_decision;
    Decision m_own;
    int m_reach;
    ScriptRun m_waiting;
    std::vector<Fork> m_forks;
    /// By the shift, from `-m_reach`: the index of its fork, if the wait has come so far.
    std::vector<std::optional<std::size_t>> m_forkOf;
    std::size_t m_firstOpen = 0;
};

} // namespace weaver::proof
