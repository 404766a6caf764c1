#include "editor/mend/Neatness.h"

#include "shared/sim/Shapes.h"

#include <bit>

namespace weaver::mend {
namespace {

/// A bit for each side of `box` that `other` lies against.
unsigned sidesTouching(const Box& box, const Box& other)
{
    const bool beside = box.sharesRows(other);
    const bool stacked = box.sharesColumns(other);
    return (beside && box.left == other.right ? 1U : 0U) | (beside && box.right == other.left ? 2U : 0U) |
           (stacked && box.top == other.bottom ? 4U : 0U) | (stacked && box.bottom == other.top ? 8U : 0U);
}

Score neatnessOfGround(const Subject& subject, const Entity& piece, std::span<const Entity> riders)
{
    const Box box = extentOf(piece);
    const Box& bounds = subject.world().bounds();
    unsigned sides = (box.left == bounds.left ? 1U : 0U) | (box.right == bounds.right ? 2U : 0U) |
                     (box.top == bounds.top ? 4U : 0U) | (box.bottom == bounds.bottom ? 8U : 0U);
    // The sides with a gap that looks like a slip: too low to walk under, or no wider than a tile.
    unsigned slivers = 0;
    int flush = 0;
    int carried = 0;
    int buried = 0;
    std::int64_t overlap = 0;
    subject.forEachNear(box.grown(1), [&](const Entity& other) {
        if (other.id == piece.id || !shareAWorld(piece, other) ||
            std::ranges::count(riders, other.id, &Entity::id) > 0)
            return;
        const Box near = extentOf(other);
        if (other.type == EntityType::MovingPlatform) {
            overlap += sharedArea(box, near);
        } else if (isFixedGround(other.type) || isAnyDoor(other.type)) {
            overlap += sharedArea(box, near);
            const unsigned touching = sidesTouching(box, near);
            sides |= touching;
            if (const Unit gap = gapBetween(box, near);
                gap > 0 && gap < (box.sharesRows(near) ? kTile + 1 : kTile))
                slivers |= sidesTouching(box.sharesRows(near) ? box.swept({-gap, 0}).swept({gap, 0})
                                                              : box.swept({0, -gap}).swept({0, gap}),
                                         near);
            if ((touching & 3U) != 0)
                flush += static_cast<int>(box.top == near.top) + static_cast<int>(box.bottom == near.bottom);
            else if (touching != 0)
                flush += static_cast<int>(box.left == near.left) + static_cast<int>(box.right == near.right);
            carried += static_cast<int>(touching != 0 && isAnyDoor(other.type));
        } else {
            carried +=
                static_cast<int>((sidesTouching(box, near) & 4U) != 0 && !subject.stands(other, piece.id));
            buried += static_cast<int>(box.overlaps(shapeOf(other)));
        }
    });
    const Score faults = (overlap > 0 ? 60 + static_cast<Score>(std::min(90.0, 15 * cellsOf(overlap))) : 0) +
                         150 * std::min(buried, 2) + (bounds.united(box) == bounds ? 0 : 80);
    if (piece.type == EntityType::MovingPlatform)
        return -faults;
    return 45 * std::popcount(sides) + 25 * std::min(flush, 4) + 80 * std::min(carried, 3) -
           70 * std::popcount(slivers & ~sides) - faults;
}

Score neatnessOfThing(const Subject& subject, const Entity& piece)
{
    const Box box = piece.rect.box();
    bool isCrowded = false;
    subject.forEachNear(box, [&](const Entity& other) {
        isCrowded = isCrowded || (other.id != piece.id && other.type != EntityType::Sign &&
                                  other.rect.box().overlaps(box) && shareAWorld(piece, other));
    });
    const Box& bounds = subject.world().bounds();
    return (subject.stands(piece) ? 150 : 0) - (isCrowded ? 100 : 0) -
           (subject.isBuried(piece) || !bounds.overlaps(box) ? 200 : 0);
}

} // namespace

Score neatnessOf(const Subject& subject, const Entity& piece, std::span<const Entity> riders)
{
    const bool isSolid =
        isFixedGround(piece.type) || isAnyDoor(piece.type) || piece.type == EntityType::MovingPlatform;
    return isSolid ? neatnessOfGround(subject, piece, riders) : neatnessOfThing(subject, piece);
}

} // namespace weaver::mend
