#pragma once

#include "shared/sim/Crumble.h"
#include "shared/sim/World.h"

// What is solid, and how far a box can move. Everything that moves does so through these.
// `solidity` is trait::kSolid or trait::kSolidToShadow: the trait that stops the thing that moves.

namespace weaver {

constexpr Traits solidityFor(Actor actor)
{
    return actor == Actor::Shadow ? trait::kSolidToShadow : trait::kSolid;
}

/// Whether the piece is a door, of either kind, that is open.
inline bool isOpen(const State& state, const Piece& piece)
{
    return piece.has(trait::kOpens) && state.flags.test(piece.flag);
}

/// Calls `visit(box, piece, index)` for the pieces near `area` that have one of `traits`, exist now and are
/// not open. `box` is where the piece is now; crumble may come as several, one for each unbroken tile.
template <class Visit>
[[gnu::always_inline]] inline void forEachSolidNear(const World& world, const State& state, const Box& area,
                                                    Traits traits, Visit visit)
{
    world.forEachNear(area, traits, state.realm, [&](const Piece& piece, PieceIndex index) {
        if (!piece.has(trait::kOpens | trait::kMoves | trait::kCrumbles))
            visit(piece.box, piece, index);
        else if (piece.has(trait::kCrumbles) && !state.cracks.empty())
            forEachTileIn(piece, index, area.grown(1), [&](CrumbleTile tile) {
                if (!isBroken(state, tile))
                    visit(tileBox(piece, tile), piece, index);
            });
        else if (!isOpen(state, piece))
            visit(world.boxAt(piece, state.tick), piece, index);
    });
}

/// The first solid that overlaps the box, or kNoPiece.
PieceIndex solidOverlapping(const World& world, const State& state, const Box& box, Traits solidity);

/// How much of `dx` or `dy` the box can go. A solid that it already overlaps does not stop it, and neither
/// does one that it only slides along, so nothing snags on a seam. Ledges stop a fall. Pieces with one
/// of the `ignored` traits stop nothing.
Unit sweepX(const World& world, const State& state, const Box& box, Unit dx, Traits solidity,
            Traits ignored = 0);
Unit sweepY(const World& world, const State& state, const Box& box, Unit dy, Traits solidity,
            Traits ignored = 0);

} // namespace weaver
