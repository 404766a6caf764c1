#pragma once

#include "editor/proof/explain/Obstacle.h"

namespace weaver::proof {

/// Whether no inputs at all win the problem from that state. False also if the budget runs out.
bool isUnwinnable(const ReachModel& model, const State& from, Budget& budget);

/// Why there is no win, if the order in which things have to be taken shows that there is none. That is
/// slower than `isUnwinnable`, and shows more.
std::optional<Explanation> disproveByOrder(const ReachModel& model, const State& from, bool damage,
                                           Budget& budget);

/// Says why, for a state that is hopeless. With little budget it says less.
Explanation explainUnwinnable(const ReachModel& model, const State& from, Budget& budget);

} // namespace weaver::proof
