#include "shared/sim/Solids.h"

namespace weaver {

PieceIndex solidOverlapping(const World& world, const State& state, const Box& box, Traits solidity)
{
    PieceIndex first = kNoPiece;
    forEachSolidNear(world, state, box, solidity, [&](const Box& solid, const Piece&, PieceIndex index) {
        if (solid.overlaps(box))
            first = std::min(first, index);
    });
    return first;
}

[[gnu::flatten]] Unit sweepX(const World& world, const State& state, const Box& box, Unit dx, Traits solidity,
                             Traits ignored)
{
    if (dx == 0)
        return 0;
    forEachSolidNear(world, state, box.swept({dx, 0}), solidity,
                     [&](const Box& solid, const Piece& piece, PieceIndex) {
                         if (!solid.sharesRows(box) || piece.has(ignored))
                             return;
                         if (solid.left >= box.right)
                             dx = std::min(dx, solid.left - box.right);
                         else if (solid.right <= box.left)
                             dx = std::max(dx, solid.right - box.left);
                     });
    return dx;
}

[[gnu::flatten]] Unit sweepY(const World& world, const State& state, const Box& box, Unit dy, Traits solidity,
                             Traits ignored)
{
    if (dy == 0)
        return 0;
    const Traits stops = dy > 0 ? solidity | trait::kLedge : solidity;
    forEachSolidNear(world, state, box.swept({0, dy}), stops,
                     [&](const Box& solid, const Piece& piece, PieceIndex) {
                         if (!solid.sharesColumns(box) || piece.has(ignored))
                             return;
                         if (solid.top >= box.bottom)
                             dy = std::min(dy, solid.top - box.bottom);
                         else if (solid.bottom <= box.top)
                             dy = std::max(dy, solid.bottom - box.top);
                     });
    return dy;
}

} // namespace weaver
