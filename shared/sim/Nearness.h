#pragma once

#include "shared/sim/World.h"

namespace weaver {

/// The gap between two boxes, across and down together.
constexpr Unit gapBetween(const Box& one, const Box& other)
{
    return std::max({0, one.left - other.right, other.left - one.right}) +
           std::max({0, one.top - other.bottom, other.top - one.bottom});
}

/// The nearest piece that `suits` and is at most `within` from the box, or kNoPiece. It looks at every piece.
template <class Suits>
PieceIndex nearestPiece(const World& world, const Box& box, Unit within, Suits suits)
{
    std::pair nearest{within + 1, kNoPiece};
    for (PieceIndex index = 0; index < world.pieces().size(); ++index)
        if (const Unit gap = gapBetween(box, world.piece(index).box); gap < nearest.first && suits(index))
            nearest = {gap, index};
    return nearest.second;
}

} // namespace weaver
