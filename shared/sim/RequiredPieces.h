#pragma once

#include "shared/sim/Replay.h"

#include <functional>

namespace weaver {

/// The ids that they name.
std::vector<std::string> piecesNamedBy(const Requirements& requirements);

/// Replaces each id that a replay requires by one of its heirs in the edited level: the one that the run
/// comes nearest to. An id with no heirs stays, so that a replay whose piece is gone fails and says why.
void passRequiredPieces(Replay& replay, const World& edited,
                        const std::function<std::vector<std::string>(const std::string&)>& heirsOf);

} // namespace weaver
