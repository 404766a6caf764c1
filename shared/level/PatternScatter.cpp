#include "shared/level/PatternScatter.h"

#include "shared/core/Random.h"

#include <algorithm>
#include <bit>

namespace weaver {
namespace {

/// Random places are whole thousandths of a tile from the origin, so that their squares fit.
constexpr Micro kMicroPerStep = 1000;
constexpr std::int64_t kStepsPerTile = kMicroPerOne / kMicroPerStep;

/// A pattern is full when one instance has failed this often, or when its share for each is spent.
constexpr std::int64_t kMostTriesForOne = 2000;
constexpr std::int64_t kTriesForEach = 30;

std::int64_t stepsAtLeast(double tiles)
{
    return (toMicro(tiles) + kMicroPerStep - 1) / kMicroPerStep;
}

WidePoint toSteps(WidePoint micro)
{
    return {roundedQuotient(micro.x, kMicroPerStep), roundedQuotient(micro.y, kMicroPerStep)};
}

std::int64_t squareOf(WidePoint steps)
{
    return steps.x * steps.x + steps.y * steps.y;
}

std::int64_t drawBetween(Random& random, std::int64_t least, std::int64_t most)
{
    if (most <= least)
        return least;
    return least + static_cast<std::int64_t>(random.next() % static_cast<std::uint64_t>(most - least + 1));
}

/// The places taken so far, hashed by cells as wide as the spacing, so that a try looks at nine cells.
class SpacingGrid {
public:
    SpacingGrid(std::int64_t spacing, std::size_t count)
        : m_spacing(spacing), m_heads(spacing == 0 ? 0 : std::bit_ceil(2 * count + 4))
    {
    }

    bool admits(WidePoint place) const
    {
        if (m_spacing == 0)
            return true;
        const WidePoint cell = cellOf(place);
        for (const int down : {0, -1, 1})
            for (const int across : {0, -1, 1})
                for (auto at = m_heads[slotOf(cell + WidePoint{across, down})]; at != 0;
                     at = m_taken[at].next)
                    if (squareOf(WidePoint{m_taken[at].x, m_taken[at].y} - place) < m_spacing * m_spacing)
                        return false;
        return true;
    }

    void take(WidePoint place)
    {
        if (m_spacing == 0)
            return;
        std::uint32_t& head = m_heads[slotOf(cellOf(place))];
        m_taken.push_back({static_cast<std::int32_t>(place.x), static_cast<std::int32_t>(place.y), head});
        head = static_cast<std::uint32_t>(m_taken.size() - 1);
    }

private:
    struct Taken {
        std::int32_t x = 0;
        std::int32_t y = 0;
        std::uint32_t next = 0;
    };

    WidePoint cellOf(WidePoint place) const
    {
        constexpr std::int64_t kAboveZero = std::int64_t{1} << 30;
        return {(place.x + kAboveZero) / m_spacing, (place.y + kAboveZero) / m_spacing};
    }

    /// Neighbours in a row share a line of the cache.
    std::size_t slotOf(WidePoint cell) const
    {
        return (scramble(static_cast<std::uint64_t>(cell.y)) + static_cast<std::uint64_t>(cell.x)) &
               (m_heads.size() - 1);
    }

    std::int64_t m_spacing;
    std::vector<std::uint32_t> m_heads;
    /// The first is unused: 0 ends a chain.
    std::vector<Taken> m_taken{Taken{}};
};

bool sharesAWorld(const Entity& one, const Entity& other)
{
    const std::string& first = one.text(Field::World);
    const std::string& second = other.text(Field::World);
    return first == second || first == "both" || second == "both";
}

/// Whether it is there to stand on whenever the item is there.
bool staysUnder(const Entity& ground, const Entity& item)
{
    using enum EntityType;
    return ground.type != MovingPlatform && ground.type != Door && ground.type != LockedDoor &&
           (ground.text(Field::World) == "both" || ground.text(Field::World) == item.text(Field::World));
}

class Strewer {
public:
    Strewer(const Pattern& pattern, const PatternContext& context, std::size_t count)
        : m_pattern(pattern),
          m_context(context),
          m_origin(toMicro(pattern.origin)),
          m_levelSize(toMicro(Pair{toTiles(context.bounds.right), toTiles(context.bounds.bottom)})),
          m_grid(stepsAtLeast(pattern.minSpacing), count),
          m_triesLeft(kMostTriesForOne * 4 + kTriesForEach * pattern.count)
    {
        const bool cluster = pattern.kind == PatternKind::Cluster;
        m_inner = cluster ? 0 : stepsAtLeast(pattern.radius.first);
        m_outer =
            std::max(m_inner, toMicro(cluster ? pattern.spread : pattern.radius.second) / kMicroPerStep);
        m_thinning = toMicro(cluster ? 1 : pattern.thinning);
        // A circle far larger than the level would waste nearly every try.
        const WidePoint farthest = toSteps({std::max(m_origin.x, m_levelSize.x - m_origin.x),
                                            std::max(m_origin.y, m_levelSize.y - m_origin.y)});
        m_reach = std::clamp(2 * wholeRoot(squareOf(farthest)), m_inner, m_outer);
        for (const Exclusion& circle : pattern.exclude)
            m_circles.emplace_back(toSteps(toMicro(circle.centre) - m_origin), stepsAtLeast(circle.radius));
    }

    /// None when the pattern is full. It has no id.
    std::optional<Entity> place(std::size_t index)
    {
        Random random{Hasher{}.add(m_pattern.seed).add(index).value()};
        const Entity& item = m_pattern.items[random.next() % m_pattern.items.size()];
        const std::int64_t factor =
            drawBetween(random, stepsAtLeast(m_pattern.size.first), stepsAtLeast(m_pattern.size.second));
        const auto scaled = [&](double side) {
            return std::max(toMicro(side) * factor / kStepsPerTile, toMicro(kLeastSize));
        };
        const WidePoint size{scaled(item.rect.w), scaled(item.rect.h)};
        for (std::int64_t tries = 0; tries < kMostTriesForOne && m_triesLeft-- > 0; ++tries)
            if (const auto offset = drawOffset(random))
                if (const auto rect = settle(item, *offset, size))
                    return Entity{{}, item.type, *rect, item.stated};
        return std::nullopt;
    }

private:
    std::optional<WidePoint> drawOffset(Random& random) const
    {
        const std::int64_t radius = wholeRoot(drawBetween(random, m_inner * m_inner, m_reach * m_reach));
        if (m_thinning != 0 &&
            drawBetween(random, 0, kMicroPerOne) * (m_outer - m_inner) < m_thinning * (radius - m_inner))
            return std::nullopt;
        const WidePoint offset = polarOffset(radius, static_cast<Micro>(random.next() % kMicroTurn));
        // Rounding may carry it over an edge, which is forgiven only where the two edges all but meet.
        const std::int64_t square = squareOf(offset);
        if (m_outer - m_inner > 2 && (square < m_inner * m_inner || square > m_outer * m_outer))
            return std::nullopt;
        return offset;
    }

    bool isFree(WidePoint offset) const
    {
        return m_grid.admits(offset) && std::ranges::none_of(m_circles, [&](const auto& circle) {
                   return squareOf(offset - circle.first) < circle.second * circle.second;
               });
    }

    /// Takes the place, or the floor below it, if that is allowed.
    std::optional<TileRect> settle(const Entity& item, WidePoint offset, WidePoint size)
    {
        const WidePoint centre = m_origin + WidePoint{offset.x * kMicroPerStep, offset.y * kMicroPerStep};
        const WidePoint corner = centre - WidePoint{size.x / 2, size.y / 2};
        if (corner.x < 0 || corner.y < 0 || corner.x + size.x > m_levelSize.x ||
            corner.y + size.y > m_levelSize.y)
            return std::nullopt;
        if (!m_pattern.dropToFloor && !isFree(offset))
            return std::nullopt;
        std::optional<TileRect> rect = rectAbout(centre, size);
        bool buried = false;
        forEachGround(item, rect->box(), [&](const Entity&, const Box&) { buried = true; });
        if (buried)
            return std::nullopt;
        if (m_pattern.dropToFloor) {
            const std::optional<Micro> floor = floorBelow(item, rect->box());
            if (!floor)
                return std::nullopt;
            rect->y = fromMicro(*floor - size.y);
            offset.y = roundedQuotient(*floor - size.y / 2 - m_origin.y, kMicroPerStep);
            if (!isFree(offset))
                return std::nullopt;
        }
        m_grid.take(offset);
        return rect;
    }

    /// The top of the first ground below, if it holds up the middle of the box.
    std::optional<Micro> floorBelow(const Entity& item, const Box& box)
    {
        const Unit middle = box.centre().x;
        Box shaft{box.left, box.bottom, box.right, box.bottom};
        for (Unit depth = 4 * kUnitsPerTile; shaft.bottom <= m_context.bounds.bottom; depth *= 2) {
            shaft.top = shaft.bottom;
            shaft.bottom = std::min(shaft.top + depth, m_context.bounds.bottom + 1);
            Unit nearest = shaft.bottom;
            std::optional<Micro> floor;
            forEachGround(item, shaft, [&](const Entity& ground, const Box& place) {
                nearest = std::min(nearest, place.top);
                if (place.left <= middle && middle <= place.right && staysUnder(ground, item))
                    floor = std::min(toMicro(ground.rect.y), floor.value_or(toMicro(ground.rect.y)));
            });
            if (nearest < shaft.bottom)
                return floor && toUnits(fromMicro(*floor)) == nearest ? floor : std::nullopt;
        }
        return std::nullopt;
    }

    template <class Visit>
    void forEachGround(const Entity& item, const Box& area, Visit visit)
    {
        std::int64_t met = 0;
        const auto consider = [&](const Entity& ground) {
            if (!isGround(ground.type))
                return;
            if (const Box place = ground.rect.box(); place.overlaps(area)) {
                ++met;
                if (sharesAWorld(ground, item))
                    visit(ground, place);
            }
        };
        m_context.forEachGroundIn(area, std::ref(consider));
        // Heaps of solids on one spot cost tries, so that the time stays bounded by the count.
        m_triesLeft -= met / 8;
    }

    const Pattern& m_pattern;
    const PatternContext& m_context;
    WidePoint m_origin;
    WidePoint m_levelSize;
    SpacingGrid m_grid;
    std::int64_t m_triesLeft;
    std::int64_t m_inner = 0;
    std::int64_t m_outer = 0;
    std::int64_t m_reach = 0;
    Micro m_thinning = 0;
    std::vector<std::pair<WidePoint, std::int64_t>> m_circles;
};

} // namespace

std::vector<Entity> strewItems(const Pattern& pattern, const PatternContext& context)
{
    if (pattern.items.empty() || pattern.count <= 0)
        return {};
    const std::size_t count = std::min(static_cast<std::size_t>(pattern.count), context.most);
    const std::string prefix = instancePrefixOf(pattern, context.entities);
    Strewer strewer{pattern, context, count};
    std::vector<Entity> instances;
    while (instances.size() < count) {
        std::optional<Entity> instance = strewer.place(instances.size());
        if (!instance)
            break;
        instance->id = prefix + std::to_string(instances.size() + 1);
        instances.push_back(std::move(*instance));
    }
    return instances;
}

} // namespace weaver
