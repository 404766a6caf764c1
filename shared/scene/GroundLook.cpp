#include "shared/scene/GroundLook.h"

#include "shared/scene/GroundBody.h"
#include "shared/sim/Shapes.h"
#include "shared/sim/World.h"

namespace weaver {
namespace {

/// Below this many pixels to a tile, an outline would hide the ground.
constexpr double kLeastOutlinedScale = 2;
/// Joining the pieces in view may take so many steps. Only thousands at fractional places need more.
constexpr std::size_t kMostJoiningSteps = 200'000;

bool isLastingRock(const Entity& entity)
{
    return (entity.type == EntityType::Platform || entity.type == EntityType::Wall) &&
           existsIn(entity, Realm::Normal) && existsIn(entity, Realm::Mirror);
}

/// Whether it is built flush with the rock, so that a bevel would cover it or open a gap beside it.
bool isFitting(EntityType type)
{
    using enum EntityType;
    return type == Door || type == LockedDoor || type == ShadowWall || type == Crumble || type == Spikes ||
           type == Plate || type == Veil;
}

} // namespace

Box rockExtentOf(const World& world)
{
    const Box& bounds = world.bounds();
    const auto isRock = [&](const Box& edge) {
        std::vector<Box> parts;
        for (const PieceIndex index : world.spatialIndex().itemsIn(edge))
            if (const Box& box = world.piece(index).box;
                isLastingRock(world.entity(index)) && box.overlaps(edge))
                parts.push_back(intersection(box, edge));
        return Region{std::move(parts)}.contains(edge);
    };
    constexpr Unit kFar = std::numeric_limits<Unit>::max();
    const bool isSealed = isRock({bounds.left, bounds.top, bounds.right, bounds.top + 1}) &&
                          isRock({bounds.left, bounds.top, bounds.left + 1, bounds.bottom}) &&
                          isRock({bounds.right - 1, bounds.top, bounds.right, bounds.bottom});
    return isSealed ? Box{-kFar, -kFar, kFar, kFar} : Box{bounds.left, bounds.top, bounds.right, kFar};
}

GroundLook::GroundLook(DrawList& list, const Box& bounds, double scale, double mirror)
    : m_list(list),
      m_bounds(bounds),
      m_extent(bounds),
      m_scale(scale),
      m_mirror(mirror),
      m_shown(inUnits(grown(list.visible(), 3)))
{
}

Box GroundLook::extended(Box box) const
{
    for (Unit Box::* const side : {&Box::left, &Box::top})
        if (box.*side <= m_bounds.*side)
            box.*side = std::min(box.*side, m_extent.*side);
    for (Unit Box::* const side : {&Box::right, &Box::bottom})
        if (box.*side >= m_bounds.*side)
            box.*side = std::max(box.*side, m_extent.*side);
    return box;
}

void GroundLook::add(const Entity& entity, const Appearance& appearance)
{
    using enum EntityType;
    const EntityType kind = entity.type == Wall ? Platform : entity.type;
    const bool joins =
        kind == Platform || kind == ShadowWall || (kind == Crumble && appearance.presence == 0);
    if (m_scale >= look::kLeastBevelledScale && isFitting(kind))
        m_fittings.push_back(shapeOf(entity));
    if (m_scale < kLeastOutlinedScale || !(joins || kind == Crumble)) {
        drawEntity(m_list, entity, appearance);
        return;
    }
    Box box = entity.rect.box();
    if (m_extent != m_bounds && box.overlaps(m_bounds) && isLastingRock(entity))
        box = extended(box);
    if (!box.overlaps(m_shown))
        return;
    if (!joins) {
        m_crumble.emplace_back(&entity, appearance);
        return;
    }
    auto body = std::ranges::find_if(
        m_bodies, [&](const Pieces& one) { return one.kind == kind && one.presence == appearance.presence; });
    if (body == m_bodies.end())
        body = m_bodies.insert(body, {kind, appearance.presence});
    body->entities.push_back(&entity);
    (existsIn(entity, Realm::Normal) ? body->plain : body->mirrorOnly).push_back(intersection(box, m_shown));
}

void GroundLook::drawBody(Pieces pieces, const Region& fittings)
{
    auto plain = Region::unionOf(std::move(pieces.plain), kMostJoiningSteps);
    const auto mirrorOnly = Region::unionOf(std::move(pieces.mirrorOnly), kMostJoiningSteps);
    if (!plain || !mirrorOnly) {
        for (const Entity* entity : pieces.entities)
            drawEntity(m_list, *entity, {.presence = pieces.presence, .mirror = m_mirror});
        return;
    }
    look::GroundBody body{std::move(*plain), {}, m_extent, m_scale, m_mirror, &fittings};
    if (!mirrorOnly->empty()) {
        body.mirrorOnly = *mirrorOnly - body.whole;
        body.whole = body.whole | body.mirrorOnly;
    }
    const double opacity = m_list.opacity();
    const bool isRock = pieces.kind == EntityType::Platform;
    if (pieces.presence > 0) {
        m_list.setOpacity(opacity * pieces.presence);
        (isRock ? look::rockBody : look::shadowWallBody)(m_list, body);
    }
    if (pieces.presence < 1) {
        m_list.setOpacity(opacity * (1 - pieces.presence));
        look::absentBody(m_list, body);
    } else if (isRock) {
        m_rockArea = std::move(body.whole);
    }
    m_list.setOpacity(opacity);
}

void GroundLook::finish()
{
    // In an order that does not depend on which piece came first.
    std::ranges::sort(m_bodies, {}, [](const Pieces& one) { return std::pair{one.kind, one.presence}; });
    const Region fittings = Region::unionOf(std::move(m_fittings), kMostJoiningSteps).value_or(Region{});
    for (Pieces& pieces : m_bodies)
        drawBody(std::move(pieces), fittings);

    if (m_crumble.empty())
        return;
    std::vector<Box> boxes;
    boxes.reserve(m_crumble.size());
    for (const auto& [entity, appearance] : m_crumble)
        boxes.push_back(entity->rect.box());
    const Region ground =
        m_rockArea | Region::unionOf(std::move(boxes), kMostJoiningSteps).value_or(Region{});
    for (auto& [entity, appearance] : m_crumble) {
        appearance.ground = &ground;
        drawEntity(m_list, *entity, appearance);
    }
}

bool GroundLook::buries(const Entity& entity) const
{
    const Point middle = shapeOf(entity).centre();
    return m_rockArea.overlaps({middle.x, middle.y, middle.x + 1, middle.y + 1});
}

} // namespace weaver
