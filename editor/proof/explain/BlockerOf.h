#pragma once

#include "editor/proof/Blocker.h"
#include "editor/proof/explain/Obstacle.h"
#include "editor/proof/problem/SearchProblem.h"

namespace weaver::proof {

/// The public form of a chain of obstacles: its innermost one, with a place at each end.
Blocker blockerOf(const SearchProblem& problem, const Obstacles& obstacles);

} // namespace weaver::proof
