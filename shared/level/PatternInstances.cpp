#include "shared/level/PatternInstances.h"

#include "shared/level/PatternScatter.h"

#include <algorithm>
#include <set>

namespace weaver {
namespace {

/// `placeOf` gives the centre for each number from 0.
template <class PlaceOf>
std::vector<Entity> repeatItem(const Pattern& pattern, const PatternContext& context, std::int64_t count,
                               PlaceOf placeOf)
{
    if (pattern.items.empty())
        return {};
    const Entity& item = pattern.items.front();
    const WidePoint size = toMicro(Pair{item.rect.w, item.rect.h});
    const std::string prefix = instancePrefixOf(pattern, context.entities);
    std::vector<Entity> instances;
    for (std::int64_t index = 0; index < std::min(count, static_cast<std::int64_t>(context.most)); ++index)
        if (const auto rect = rectAbout(placeOf(index), size))
            instances.push_back({prefix + std::to_string(index + 1), item.type, *rect, item.stated});
    return instances;
}

std::optional<Entity> reflectionOf(const Entity& source, const Pattern& mirror, const std::string& prefix)
{
    const bool upright = mirror.axis == PatternAxis::Upright;
    const WidePoint axis = toMicro(mirror.origin);
    const WidePoint size = toMicro(Pair{source.rect.w, source.rect.h});
    WidePoint corner = toMicro(Pair{source.rect.x, source.rect.y});
    if (upright)
        corner.x = 2 * axis.x - corner.x - size.x;
    else
        corner.y = 2 * axis.y - corner.y - size.y;
    const auto rect = rectAbout(corner + WidePoint{size.x / 2, size.y / 2}, size);
    if (!rect || specOf(source.type).isActor)
        return std::nullopt;

    Entity copy{prefix + source.id, source.type, *rect, source.stated};
    const auto opposite = [](double tiles) { return fromMicro(-toMicro(tiles)); };
    for (auto& [field, value] : copy.stated) {
        if (auto* pair = std::get_if<Pair>(&value);
            pair != nullptr && specOf(field).kind == FieldKind::Offset)
            *pair = upright ? Pair{opposite(pair->first), pair->second}
                            : Pair{pair->first, opposite(pair->second)};
        else if (pair != nullptr && upright)
            *pair = {opposite(pair->second), opposite(pair->first)};
        // The reflection of a locked door is another door, which takes a key of its own.
        if (field == Field::Group && !std::get<std::string>(value).empty())
            std::get<std::string>(value).insert(0, prefix);
    }
    return copy;
}

std::vector<Entity> reflectSources(const Pattern& mirror, const PatternContext& context)
{
    const std::string prefix = instancePrefixOf(mirror, context.entities);
    std::vector<Entity> copies;
    for (const std::string_view id : std::set<std::string_view>{mirror.of.begin(), mirror.of.end()}) {
        const Entity* own = entityWithId(context.entities, id);
        for (const Entity& source : own != nullptr ? std::span{own, 1} : context.instancesOfPattern(id)) {
            if (copies.size() == context.most)
                return copies;
            if (auto copy = reflectionOf(source, mirror, prefix))
                copies.push_back(std::move(*copy));
        }
    }
    return copies;
}

} // namespace

bool isGround(EntityType type)
{
    using enum EntityType;
    return type == Platform || type == Wall || type == Ledge || type == ShadowWall ||
           type == MovingPlatform || type == Crumble || type == Door || type == LockedDoor;
}

std::vector<Entity> instancesOf(const Pattern& pattern, const PatternContext& context)
{
    const WidePoint origin = toMicro(pattern.origin);
    const std::int64_t count = pattern.count;
    switch (pattern.kind) {
    case PatternKind::Ring:
        return repeatItem(pattern, context, count, [&](std::int64_t index) {
            return origin + polarOffset(toMicro(pattern.radius.second),
                                        toMicro(pattern.angle) + roundedQuotient(index * kMicroTurn, count));
        });
    case PatternKind::Grid:
        return repeatItem(pattern, context, std::int64_t{pattern.columns} * pattern.rows,
                          [&, step = toMicro(pattern.spacing)](std::int64_t index) {
                              return origin + WidePoint{index % pattern.columns * step.x,
                                                        index / pattern.columns * step.y};
                          });
    case PatternKind::Line:
        return repeatItem(pattern, context, count,
                          [&, way = toMicro(pattern.to) - origin](std::int64_t index) {
                              const std::int64_t gaps = std::max<std::int64_t>(count - 1, 1);
                              return origin + WidePoint{roundedQuotient(way.x * index, gaps),
                                                        roundedQuotient(way.y * index, gaps)};
                          });
    case PatternKind::Scatter:
    case PatternKind::Cluster:
        return strewItems(pattern, context);
    case PatternKind::Mirror:
        break;
    }
    return reflectSources(pattern, context);
}

Box groundAreaOf(const Pattern& pattern, const Box& bounds)
{
    double side = 0;
    for (const Entity& item : pattern.items)
        side = std::max({side, item.rect.w, item.rect.h});
    const double radius = pattern.kind == PatternKind::Cluster ? pattern.spread : pattern.radius.second;
    const double reach = std::min<double>(radius + side * pattern.size.second + 1, 4 * kMostTilesPerSide);
    const Point centre{toUnits(pattern.origin.first), toUnits(pattern.origin.second)};
    Box area = Box{centre.x, centre.y, centre.x, centre.y}.grown(toUnits(reach));
    if (pattern.dropToFloor)
        area.bottom = std::max(area.bottom, bounds.bottom + kUnitsPerTile);
    return area;
}

std::string instancePrefixOf(const Pattern& pattern, std::span<const Entity> entities)
{
    const std::string plain = pattern.id + '#';
    std::size_t marksTaken = 0;
    for (auto near = std::ranges::lower_bound(entities, plain, {}, &Entity::id);
         near != entities.end() && near->id.starts_with(plain); ++near) {
        const std::size_t end = std::min(near->id.find_first_not_of('#', plain.size()), near->id.size());
        marksTaken = std::max(marksTaken, end - pattern.id.size());
    }
    return plain + std::string(marksTaken, '#');
}

const Entity* entityWithId(std::span<const Entity> entities, std::string_view id)
{
    const auto found = std::ranges::lower_bound(entities, id, std::less{}, &Entity::id);
    return found != entities.end() && found->id == id ? &*found : nullptr;
}

std::optional<TileRect> rectAbout(WidePoint centre, WidePoint size)
{
    const WidePoint corner = centre - WidePoint{size.x / 2, size.y / 2};
    if (std::min(corner.x, corner.y) < kLeastCoordinate * kMicroPerOne ||
        std::max(corner.x, corner.y) > kMostCoordinate * kMicroPerOne)
        return std::nullopt;
    return TileRect{fromMicro(corner.x), fromMicro(corner.y), fromMicro(size.x), fromMicro(size.y)};
}

} // namespace weaver
