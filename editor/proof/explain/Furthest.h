#pragma once

#include "editor/proof/Solver.h"
#include "editor/proof/reach/ReachModel.h"
#include "editor/proof/search/Search.h"

namespace weaver::proof {

/// Gives an Unknown its `furthest`, and adds that to its reason. It is the state, among those that the
/// searches hold, that is furthest along the way to what a win needs next. The searches must be at rest.
/// `model` may be null; ways are then straight lines.
void addFurthest(Proof& unknown, const SearchProblem& problem, const ReachModel* model,
                 std::span<const PortfolioEntry> portfolio);

} // namespace weaver::proof
