#pragma once

#include "editor/proof/problem/SearchProblem.h"

#include <string_view>

namespace weaver::proof {

struct ShallowWin {
    std::string_view strategy;
    std::vector<InputRun> inputs;
};

/// Sweeps what a player tries without thinking, with each actor, in each world and to each side. Gives the
/// first win of each strategy, the simplest strategy first.
std::vector<ShallowWin> sweepShallow(const SearchProblem& problem, Budget& budget);

} // namespace weaver::proof
