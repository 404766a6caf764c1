#include "shared/level/PaintingParts.h"

namespace weaver {
namespace painting {
namespace {

/// Something that a flood does not cross, or that it stays in.
struct Barrier {
    Box box;
    EntityType look;
    Worlds worlds;
};

std::vector<Barrier> barriersIn(const TerrainView& view, const Box& window)
{
    using enum EntityType;
    std::vector<Barrier> barriers;
    view.forEachIn(window, [&](const Entity& entity, Protection /*protection*/) {
        if (!isTerrain(entity.type) && entity.type != Door && entity.type != LockedDoor)
            return;
        Box box = entity.rect.box();
        if (entity.type == Ledge)
            box.bottom = std::min(box.bottom, box.top + kUnitsPerTile);
        if (box.overlaps(window))
            barriers.push_back(
                {intersection(box, window), entity.type == Wall ? Platform : entity.type, worldsOf(entity)});
    });
    return barriers;
}

/// All of the window that holds, in that world, what the point does.
std::optional<Region> likeThePoint(std::span<const Barrier> barriers, const Box& window, Point point,
                                   Worlds world)
{
    const Box spot{point.x, point.y, point.x + 1, point.y + 1};
    std::optional<EntityType> look;
    for (const Barrier& one : barriers)
        if (isTerrain(one.look) && sharesAWorld(one.worlds, world) && one.box.overlaps(spot))
            look = std::min(one.look, look.value_or(one.look));
    std::vector<Box> boxes;
    for (const Barrier& one : barriers)
        if (sharesAWorld(one.worlds, world) && (!look || one.look == look))
            boxes.push_back(one.box);
    std::optional<Region> covered = Region::unionOf(std::move(boxes), kMostUnionSteps);
    if (covered && !look)
        return Region{window} - *covered;
    return covered;
}

Result<Region> floodWithin(const TerrainView& view, const Box& window, Point from, Worlds worlds)
{
    const std::vector<Barrier> barriers = barriersIn(view, window);
    const bool worldsDiffer = worlds == Worlds::Both && std::ranges::any_of(barriers, [](const Barrier& one) {
                                  return one.worlds != Worlds::Both;
                              });
    const auto alike = likeThePoint(barriers, window, from, worldsDiffer ? Worlds::Normal : worlds);
    const auto inMirror = worldsDiffer ? likeThePoint(barriers, window, from, Worlds::Mirror) : Region{};
    if (!alike || !inMirror)
        return fail(tooIntricate());
    return worldsDiffer ? (*alike & *inMirror).partAt(from) : alike->partAt(from);
}

} // namespace
} // namespace painting

Result<Region> floodArea(const Level& level, Point from, Worlds worlds)
{
    return floodArea(painting::viewOf(level), from, worlds);
}

Result<Region> floodArea(const TerrainView& view, Point from, Worlds worlds)
{
    const Box bounds = view.properties.bounds();
    const Box spot{from.x, from.y, from.x + 1, from.y + 1};
    if (!bounds.overlaps(spot))
        return Region{};
    // Most floods are small, and need not look at the whole of a large level.
    const Box nearby = spot.grown(64 * kUnitsPerTile);
    const Box window = intersection(nearby, bounds);
    Result<Region> area = painting::floodWithin(view, window, from, worlds);
    if (area && window != bounds && !area->empty() && !Region{nearby.grown(-1)}.contains(area->bounds()))
        return painting::floodWithin(view, bounds, from, worlds);
    return area;
}

} // namespace weaver
