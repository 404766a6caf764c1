#pragma once

#include "editor/proof/explain/Obstacle.h"
#include "editor/proof/problem/SearchProblem.h"

namespace weaver::proof {

/// Proves with the fine model, or by a doomed start, that there is no win, if it can, and finds why. It rules
/// out more than `isUnwinnable` does with the coarse model, and spends at most a quarter of the budget.
std::optional<Obstacles> disproveFinely(const SearchProblem& problem, Budget& budget);

} // namespace weaver::proof
