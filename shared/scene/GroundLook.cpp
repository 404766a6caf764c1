#include "shared/scene/GroundLook.h"

#include "shared/scene/GroundBody.h"
#include "shared/sim/Shapes.h"

namespace weaver {
namespace {

/// Below this many pixels to a tile, an outline would hide the ground.
constexpr double kLeastOutlinedScale = 2;
/// Joining the pieces in view may take so many steps. Only thousands at fractional places need more.
constexpr std::size_t kMostJoiningSteps = 200'000;

} // namespace

GroundLook::GroundLook(DrawList& list, const Box& bounds, double scale, double mirror)
    : m_list(list),
      m_bounds(bounds),
      m_scale(scale),
      m_mirror(mirror),
      m_shown(inUnits(grown(list.visible(), 3)))
{
}

void GroundLook::add(const Entity& entity, const Appearance& appearance)
{
    using enum EntityType;
    const EntityType kind = entity.type == Wall ? Platform : entity.type;
    const bool joins =
        kind == Platform || kind == ShadowWall || (kind == Crumble && appearance.presence == 0);
    if (m_scale < kLeastOutlinedScale || !(joins || kind == Crumble)) {
        drawEntity(m_list, entity, appearance);
        return;
    }
    const Box box = entity.rect.box();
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

void GroundLook::drawBody(Pieces pieces)
{
    auto plain = Region::unionOf(std::move(pieces.plain), kMostJoiningSteps);
    const auto mirrorOnly = Region::unionOf(std::move(pieces.mirrorOnly), kMostJoiningSteps);
    if (!plain || !mirrorOnly) {
        for (const Entity* entity : pieces.entities)
            drawEntity(m_list, *entity, {.presence = pieces.presence, .mirror = m_mirror});
        return;
    }
    look::GroundBody body{std::move(*plain), {}, m_bounds, m_scale, m_mirror};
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
    for (Pieces& pieces : m_bodies)
        drawBody(std::move(pieces));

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
