#pragma once

#include "editor/proof/slack/Window.h"

// Makes a route as easy as it can without changing its plan. Each function stops early if the budget runs
// out.

namespace weaver::proof {

/// A script, and how far the window of each of its decisions falls short of the bar, in percent.
struct EasedScript {
    ScriptTester tester;
    std::vector<int> shortfalls;

    int shortfall() const;
};

enum class Easing : std::uint8_t {
    Brief, ///< It reworks only the simplified script, and not for long.
    Full,
};

/// Drops the decisions that the route can do without, centres the rest, and reworks those that are under the
/// bar, up to the first that stays so. The inputs must win.
EasedScript ease(const SearchProblem& problem, std::span<const InputRun> inputs, Easing easing,
                 Budget& budget);

/// Reworks all that is still under the bar.
void easeFurther(EasedScript& eased, Probing probing);

} // namespace weaver::proof
