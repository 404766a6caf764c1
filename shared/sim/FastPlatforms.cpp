#include "shared/sim/FastPlatforms.h"

#include "shared/level/Patterns.h"
#include "shared/sim/Names.h"

#include <cstdlib>

namespace weaver {
namespace {

/// The most that the platform moves in one tick, along each axis.
Point longestStep(const Path& path)
{
    const auto along = [&](Unit travel) {
        const std::int64_t whole = std::abs(travel);
        return static_cast<Unit>(std::min(whole, (whole * path.pace + path.leg - 1) / path.leg));
    };
    return {along(path.travel.x), along(path.travel.y)};
}

bool isMovingPlatform(const Entity& entity)
{
    return entity.type == EntityType::MovingPlatform;
}

} // namespace

Path pathOf(PieceIndex index, const Entity& platform)
{
    const Pair tiles = platform.pair(Field::Travel);
    const Point travel{toUnits(tiles.first), toUnits(tiles.second)};
    if (travel == Point{})
        return {.piece = index};
    return {index, travel, std::int64_t{length(travel)} * kTicksPerSecond,
            toUnits(platform.number(Field::Speed))};
}

std::vector<PieceIndex> fastPlatformsOf(const Level& level)
{
    const std::span<const Entity> entities = level.entities();
    std::vector<std::pair<PieceIndex, Point>> steps;
    Point longest;
    Point secondLongest;
    Point body{kUnitsPerTile, kUnitsPerTile};
    bool throws = false;
    for (PieceIndex index = 0; index < entities.size(); ++index) {
        if (const auto actor = actorOf(entities[index].type)) {
            const tuning::ActorTuning figures = tuningOf(level.properties().rules.actors, *actor);
            body = {std::min(body.x, figures.width), std::min(body.y, figures.height)};
            throws = throws || *actor == Actor::Shadow;
        } else if (isMovingPlatform(entities[index])) {
            const Point step = steps.emplace_back(index, longestStep(pathOf(index, entities[index]))).second;
            for (const auto axis : {&Point::x, &Point::y}) {
                secondLongest.*axis = std::max(secondLongest.*axis, std::min(longest.*axis, step.*axis));
                longest.*axis = std::max(longest.*axis, step.*axis);
            }
        }
    }

    std::vector<PieceIndex> fast;
    for (const auto& moving : steps) {
        const Point step = moving.second;
        const auto outruns = [&](Unit Point::* axis, Unit size) {
            // Another platform may carry the actor towards this one.
            const Unit carried = step.*axis == longest.*axis ? secondLongest.*axis : longest.*axis;
            return (step.*axis > 0 && step.*axis + carried >= size + body.*axis) ||
                   (throws && step.*axis >= size + tuning::kThrowSize);
        };
        const Box box = entities[moving.first].rect.box();
        if (outruns(&Point::x, box.width()) || outruns(&Point::y, box.height()))
            fast.push_back(moving.first);
    }
    return fast;
}

int rulesVersionOf(const Level& level)
{
    if (level.properties().rules.actors.anyStated())
        return 2;
    const auto mayMakePlatforms = [&](const Pattern& pattern) {
        return pattern.kind == PatternKind::Mirror ? std::ranges::any_of(level.entities(), isMovingPlatform)
                                                   : std::ranges::any_of(pattern.items, isMovingPlatform);
    };
    if (std::ranges::any_of(level.properties().patterns, mayMakePlatforms))
        return rulesVersionOf(expandPatterns(level));
    return fastPlatformsOf(level).empty() ? 1 : 2;
}

bool wentThrough(const World& world, const State& state, const Piece& platform, const Box& bodyBefore,
                 const Box& body)
{
    const Box was = world.boxAt(platform, state.tick - 1);
    const Box now = world.boxAt(platform, state.tick);
    const auto swapsSides = [&](Unit Box::* low, Unit Box::* high) {
        return (was.*high <= bodyBefore.*low && now.*low >= body.*high) ||
               (was.*low >= bodyBefore.*high && now.*high <= body.*low);
    };
    if (!swapsSides(&Box::left, &Box::right) && !swapsSides(&Box::top, &Box::bottom))
        return false;

    // Seen from the body, the platform's corner goes along a line, and they overlap where it is in this box.
    return crosses({was.left - bodyBefore.left, was.top - bodyBefore.top},
                   {now.left - body.left, now.top - body.top},
                   {-now.width(), -now.height(), body.width(), body.height()});
}

} // namespace weaver
