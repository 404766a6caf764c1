#pragma once

#include "shared/sim/World.h"

namespace weaver {

/// All that the piece ever covers: a moving platform's whole way.
inline Box coverOf(const Piece& piece, std::span<const Path> paths)
{
    return piece.has(trait::kMoves) ? piece.box.swept(paths[piece.row].travel) : piece.box;
}

} // namespace weaver
