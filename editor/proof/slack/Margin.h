#pragma once

#include "editor/proof/moves/Move.h"

namespace weaver::proof {

/// A MoveFilter. It keeps a move that ends alike for a player who comes to it a bar later, when the ghosts
/// are that much older.
bool leavesTimeToSpare(const Run& from, const Move& move, const Player& played);

} // namespace weaver::proof
