#pragma once

#include "editor/proof/cheese/Shallow.h"

namespace weaver::proof {

/// The shallow strategies that need the light: one cast anywhere on the natural path, ghosts stacked or cast
/// in mid-air at the first wall that stops it, and running through a door as its ghost fades.
std::vector<ShallowWin> sweepEchoShallows(const SearchProblem& problem, Budget& budget);

} // namespace weaver::proof
