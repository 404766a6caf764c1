#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/World.h"

namespace weaver {

/// Where that tile of the piece is. The last of a row or column is cut to the piece.
constexpr Box tileBox(const Piece& piece, CrumbleTile tile)
{
    const Point corner{piece.box.left + tile.column * kUnitsPerTile,
                       piece.box.top + tile.row * kUnitsPerTile};
    return {corner.x, corner.y, std::min(corner.x + kUnitsPerTile, piece.box.right),
            std::min(corner.y + kUnitsPerTile, piece.box.bottom)};
}

/// Calls `visit(tile)` for the tiles of a crumble piece that overlap `area`.
template <class Visit>
void forEachTileIn(const Piece& piece, PieceIndex index, const Box& area, Visit visit)
{
    const Box& box = piece.box;
    if (!box.overlaps(area))
        return;
    const Unit lastRow = (std::min(area.bottom, box.bottom) - 1 - box.top) / kUnitsPerTile;
    const Unit lastColumn = (std::min(area.right, box.right) - 1 - box.left) / kUnitsPerTile;
    for (Unit row = std::max(area.top - box.top, 0) / kUnitsPerTile; row <= lastRow; ++row)
        for (Unit column = std::max(area.left - box.left, 0) / kUnitsPerTile; column <= lastColumn; ++column)
            visit(CrumbleTile{index, static_cast<std::uint16_t>(row), static_cast<std::uint16_t>(column)});
}

inline bool isBroken(const State& state, CrumbleTile tile)
{
    const Crack* crack = state.cracks.find(tile);
    return crack != nullptr && crack->isBrokenAt(state.tick);
}

/// Breaks and regrows tiles, and cracks those that an actor or a ghost stands on.
void updateCrumble(const World& world, State& state, Events& events);

} // namespace weaver
