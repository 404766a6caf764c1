#pragma once

#include "editor/proof/explain/Obstacle.h"
#include "editor/proof/problem/SearchProblem.h"

namespace weaver::proof {

/// Proves that there is no win, if an actor falls to its harm from its start before anyone can get to a
/// checkpoint or a goal. Harm sends every actor back, so each life is then as short as the first.
std::optional<Obstacle> disproveByDoomedStart(const SearchProblem& problem);

} // namespace weaver::proof
