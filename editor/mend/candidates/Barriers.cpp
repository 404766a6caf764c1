#include "editor/mend/candidates/Candidates.h"

namespace weaver::mend {

void offerBarriers(Candidates& candidates, std::span<const Box> route)
{
    constexpr Unit kLongest = 2 * kScreenTilesWide * kTile;
    const Subject& subject = candidates.subject();
    const auto offer = [&](const Box& box, Score demerit) {
        if (box.width() >= kTile / 2 && box.height() >= kTile / 2 &&
            std::ranges::any_of(route, [&](const Box& body) { return body.overlaps(box); }))
            candidates.offer({candidates.newPiece(
                                 box.width() > box.height() ? EntityType::Platform : EntityType::Wall, box)},
                             demerit);
    };

    // Walls and roofs that go on from a solid, to the next one or for a few tiles.
    const auto isNearSolid = [&](const Entity& piece) {
        return (isFixedGround(piece.type) || isAnyDoor(piece.type)) &&
               candidates.site().doubtOf(piece.rect.box()) < 400;
    };
    for (const Entity* solid : subject.nearest(candidates.site().foci.front().place, 60, isNearSolid)) {
        const Box box = solid->rect.box();
        const Unit wide = std::min(kTile, box.width());
        const Unit high = std::min(kTile, box.height());
        for (const Unit left : {box.left, box.right - wide}) {
            const Box column{left, box.top, left + wide, box.bottom};
            const Unit above = subject.roomToMove({left, box.top, left + wide, box.top}, {0, -1}, kLongest);
            const Unit below =
                subject.roomToMove({left, box.bottom, left + wide, box.bottom}, {0, 1}, kLongest);
            for (const Unit length : {above, std::min(above, 2 * kTile), std::min(above, 4 * kTile)})
                offer({column.left, box.top - length, column.right, box.top}, 0);
            for (const Unit length : {below, below - 2 * kTile, below - 3 * kTile})
                offer({column.left, box.bottom, column.right, box.bottom + length}, 0);
        }
        for (const Unit top : {box.top, box.bottom - high}) {
            const Unit before = subject.roomToMove({box.left, top, box.left, top + high}, {-1, 0}, kLongest);
            const Unit after = subject.roomToMove({box.right, top, box.right, top + high}, {1, 0}, kLongest);
            offer({box.left - before, top, box.left, top + high}, 0);
            offer({box.right, top, box.right + after, top + high}, 0);
        }
    }

    // A roof over the top of each jump.
    for (std::size_t at = 1; at + 1 < route.size(); ++at) {
        const Box& body = route[at];
        if (body.top >= route[at - 1].top || body.top > route[at + 1].top)
            continue;
        for (const int half : {2, 4}) {
            for (const int lower : {0, 1}) {
                const Point middle{gridLineBefore(body.centre().x + kTile / 2),
                                   gridLineBefore(body.top) + lower * kTile};
                Box roof{middle.x - half * kTile, middle.y, middle.x + half * kTile, middle.y + kTile};
                offer(roof, 60);
                if (const Unit above = subject.roomToMove(roof, {0, -1}, kLongest); above > 0) {
                    roof.top -= above;
                    offer(roof, 60);
                }
            }
        }
    }
}

} // namespace weaver::mend
