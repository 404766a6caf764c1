#pragma once

#include "editor/proof/explain/Obstacle.h"

namespace weaver::proof {

/// Whether no inputs at all win the problem from that state. False also if the budget runs out.
bool isHopeless(const Terrain& terrain, const State& from, Budget& budget);

/// Why there is no win, if the order in which things have to be taken shows that there is none. That is
/// slower than `isHopeless`, and shows more.
std::optional<Explanation> disproveByOrder(const Terrain& terrain, const State& from, bool damage,
                                           Budget& budget);

/// Says why, for a state that is hopeless. With little budget it says less.
Explanation explainHopeless(const Terrain& terrain, const State& from, Budget& budget);

} // namespace weaver::proof
