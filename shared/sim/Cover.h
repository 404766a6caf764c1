#pragma once

#include "shared/sim/World.h"

namespace weaver {

/// The area that the piece can ever cover. For a moving platform that is its whole path.
inline Box coverOf(const Piece& piece, std::span<const Path> paths)
{
    return piece.has(trait::kMoves) ? piece.box.swept(paths[piece.row].travel) : piece.box;
}

} // namespace weaver
