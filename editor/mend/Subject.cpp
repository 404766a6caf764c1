#include "editor/mend/Subject.h"

#include "shared/core/StableSort.h"
#include "shared/sim/RoomStart.h"
#include "shared/sim/Shapes.h"

namespace weaver::mend {
namespace {

Level afterEdit(Level level, LevelEdit edit, std::optional<Level>& written)
{
    applyEdit(level, std::move(edit));
    if (!level.properties().patterns.empty())
        written = level;
    return level;
}

} // namespace

bool areLinked(const Entity& one, const Entity& other)
{
    const TypeSpec& type = specOf(one.type);
    const TypeSpec& otherType = specOf(other.type);
    return type.linkRole != LinkRole::None && otherType.linkRole != LinkRole::None &&
           type.linkField == otherType.linkField && !one.text(type.linkField).empty() &&
           one.text(type.linkField) == other.text(type.linkField);
}

bool shareAWorld(const Entity& one, const Entity& other)
{
    return (existsIn(one, Realm::Normal) && existsIn(other, Realm::Normal)) ||
           (existsIn(one, Realm::Mirror) && existsIn(other, Realm::Mirror));
}

Box extentOf(const Entity& entity)
{
    const Pair travel = entity.type == EntityType::MovingPlatform ? entity.pair(Field::Travel) : Pair{};
    return entity.rect.box().swept({toUnits(travel.first), toUnits(travel.second)});
}

Variant::Variant(const Level& level, LevelEdit edit) : m_world(afterEdit(level, std::move(edit), m_written))
{
}

Subject::Subject(const Level& level, const LevelEdit& edit, std::vector<KeptReplay> replays,
                 std::set<std::string> keep, std::stop_token stop)
    : m_level(level, edit),
      m_sources{.written = &m_level.written(), .replays = std::move(replays), .stop = std::move(stop)},
      m_keep(std::move(keep)),
      m_inspection(inspectLevel(world(), m_sources))
{
    std::int64_t spent = 0;
    m_reach = quickReach(world(), m_sources.stop, spent);
}

CheckSources Subject::sourcesFor(const Level& variant) const
{
    CheckSources sources = m_sources;
    sources.written = &variant;
    return sources;
}

std::vector<const Replay*> Subject::storedWins(std::string_view room) const
{
    const auto scopeOf = [&](std::string_view name) {
        const Room* named = roomNamed(written().properties(), name);
        return named != nullptr && isWholeLevel(*named) ? std::string_view{} : name;
    };
    std::vector<const Replay*> wins;
    for (const KeptReplay& stored : replays())
        if (stored.replay && stored.replay->expect == Expectation::Win &&
            scopeOf(stored.replay->room) == scopeOf(room))
            wins.push_back(stored.replay.get());
    stableSort(wins, {}, &Replay::length);
    return wins;
}

bool Subject::stands(const Entity& entity, std::string_view ignored) const
{
    const Box box = entity.rect.box();
    bool found = false;
    forEachNear(box, [&](const Entity& other) {
        const Box floor = other.rect.box();
        found = found || (floor.top == box.bottom && floor.sharesColumns(box) && other.id != ignored &&
                          (isFixedGround(other.type) || isAnyDoor(other.type)) && shareAWorld(entity, other));
    });
    return found;
}

bool Subject::isBuried(const Entity& entity) const
{
    const Box middle = boxAt(shapeOf(entity).centre()).grown(1);
    bool found = false;
    forEachNear(middle, [&](const Entity& other) {
        found = found ||
                ((other.type == EntityType::Platform || other.type == EntityType::Wall) &&
                 other.id != entity.id && other.rect.box().overlaps(middle) && shareAWorld(entity, other));
    });
    return found;
}

Unit Subject::roomToMove(const Box& box, Point way, Unit most) const
{
    const auto gapTo = [&](const Box& other) {
        return way.x > 0   ? other.left - box.right
               : way.x < 0 ? box.left - other.right
               : way.y > 0 ? other.top - box.bottom
                           : box.top - other.bottom;
    };
    const Box& bounds = world().bounds();
    Unit room = std::min(most, gapTo({bounds.right, bounds.bottom, bounds.left, bounds.top}));
    const Box swept = box.swept({way.x * most, way.y * most});
    forEachNear(swept, [&](const Entity& other) {
        if (const Box solid = other.rect.box();
            (isFixedGround(other.type) || isAnyDoor(other.type)) && solid.overlaps(swept))
            room = std::min(room, gapTo(solid));
    });
    return std::max(0, room);
}

Reach quickReach(const World& world, const std::stop_token& stop, std::int64_t& spent)
{
    spent += 150 * std::ssize(world.pieces());
    return analyseReach(world, 3'000'000, stop);
}

bool mayComeTo(const Reach& reach, Point place)
{
    const Box around = boxAt(place).grown(kTile / 2);
    return !reach.complete || std::ranges::any_of(reach.regions, [&](const std::vector<Box>& region) {
        return std::ranges::any_of(region, [&](const Box& box) { return box.overlaps(around); });
    });
}

Box spanOf(const World& world, const Room& room)
{
    std::optional<Box> span = room.area ? std::optional{room.area->box()} : std::nullopt;
    for (const Entity& entity : world.level().entities())
        if (entity.id == room.from || entity.id == room.to ||
            (room.from == "start" && specOf(entity.type).isActor) ||
            (room.to == "goal" && entity.type == EntityType::Goal) ||
            (!specOf(entity.type).isActor && std::ranges::count(room.needs.uses, entity.id) > 0))
            span = span.value_or(extentOf(entity)).united(extentOf(entity));
    constexpr Unit kMargin = kScreenTilesHigh / 2 * kTile;
    return span ? span->swept({0, -kMargin}).swept({0, kMargin}) : world.bounds();
}

} // namespace weaver::mend
