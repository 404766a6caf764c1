#pragma once

#include "editor/proof/explain/Obstacle.h"
#include "editor/proof/reach/ReachableSet.h"

namespace weaver::proof {

/// Whether the reach analysis proves that no inputs win from that state. False if the budget runs out.
bool isUnwinnable(const ReachModel& model, const State& from, Budget& budget);

/// Finds why a state is unwinnable. With little budget the answer is less specific.
Obstacles findObstacles(const ReachModel& model, const State& from, Budget& budget);
/// The same, given all that is reached from that state. It must hold no win.
Obstacles findObstacles(const ReachModel& model, const State& from, const ReachableSet& reached,
                        Budget& budget);
/// For an obstacle of `disproveByOrder`: the jump that fails on the way back, if one does; or else itself.
Obstacles findWayBack(const ReachModel& model, const State& from, const Obstacle& obstacle, Budget& budget);

/// Proves that there is no win from the order in which things must be taken, if it can. It is slower than
/// `isUnwinnable`, and proves more.
std::optional<Obstacle> disproveByOrder(const ReachModel& model, const State& from, bool damage,
                                        Budget& budget);

} // namespace weaver::proof
