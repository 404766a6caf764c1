#include "shared/sim/Clearance.h"

#include "shared/sim/Solids.h"

#include <cstdlib>

namespace weaver {
namespace {

/// The solids in `area` that stop the actor, and the ledges that it may not be put below.
std::vector<Box> obstaclesIn(const World& world, Actor actor, const Box& area, Unit feetY)
{
    std::vector<Box> obstacles;
    world.spatialIndex().forEachIn(area, [&](PieceIndex index) {
        const Piece& piece = world.piece(index);
        if (piece.has(trait::kMoves) || !(piece.existsIn(Realm::Normal) || world.rules().mirrorWorld))
            return;
        if (piece.has(solidityFor(actor)) || (piece.has(trait::kLedge) && piece.box.top >= feetY))
            obstacles.push_back(piece.box);
    });
    return obstacles;
}

} // namespace

Point placeWithRoom(const World& world, Actor actor, Point feet)
{
    const tuning::ActorTuning& figures = world.tuningOf(actor);
    const Box body = figures.bodyAt(feet);
    if (body == defaultTuningOf(actor).bodyAt(feet))
        return feet;
    const Point most{(figures.width - toUnits(specOf(Figure::Width).least)) / 2,
                     figures.height - toUnits(specOf(Figure::Height).least)};
    const std::vector<Box> obstacles =
        obstaclesIn(world, actor, body.swept(most).swept({-most.x, 0}), feet.y);

    // The nearest clear place is `feet` itself, or right against an obstacle.
    std::vector<Unit> asides{0};
    std::vector<Unit> downs{0};
    for (const Box& obstacle : obstacles) {
        asides.insert(asides.end(), {obstacle.right - body.left, obstacle.left - body.right});
        downs.push_back(obstacle.bottom - body.top);
    }
    const auto keepWithin = [](std::vector<Unit>& shifts, Unit least, Unit greatest) {
        std::erase_if(shifts, [&](Unit shift) { return shift < least || shift > greatest; });
        std::ranges::sort(shifts);
        shifts.erase(std::ranges::unique(shifts).begin(), shifts.end());
    };
    keepWithin(asides, -most.x, most.x);
    keepWithin(downs, 0, most.y);

    std::optional<Point> best;
    for (const Unit down : downs) {
        for (const Unit aside : asides) {
            const Box shifted = body.moved({aside, down});
            if ((!best || std::abs(aside) + down < std::abs(best->x) + best->y) &&
                std::ranges::none_of(obstacles, [&](const Box& box) { return box.overlaps(shifted); }))
                best = Point{aside, down};
        }
    }
    return feet + best.value_or(Point{});
}

} // namespace weaver
