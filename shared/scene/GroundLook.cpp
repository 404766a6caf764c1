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
    const bool isRock = entity.type == Platform || entity.type == Wall;
    if (appearance.presence < 1 || m_scale < kLeastOutlinedScale ||
        !(isRock || entity.type == ShadowWall || entity.type == Crumble)) {
        drawEntity(m_list, entity, appearance);
        return;
    }
    const Box box = entity.rect.box();
    if (!box.overlaps(m_shown))
        return;
    if (entity.type == Crumble) {
        m_crumble.emplace_back(&entity, appearance);
        return;
    }
    Pieces& pieces = isRock ? m_rock : m_shadowWalls;
    pieces.entities.push_back(&entity);
    (existsIn(entity, Realm::Normal) ? pieces.plain : pieces.mirrorOnly)
        .push_back(intersection(box, m_shown));
}

void GroundLook::finish()
{
    for (Pieces* pieces : {&m_rock, &m_shadowWalls}) {
        if (pieces->entities.empty())
            continue;
        auto plain = Region::unionOf(std::move(pieces->plain), kMostJoiningSteps);
        const auto mirrorOnly = Region::unionOf(std::move(pieces->mirrorOnly), kMostJoiningSteps);
        if (!plain || !mirrorOnly) {
            for (const Entity* entity : pieces->entities)
                drawEntity(m_list, *entity, {.mirror = m_mirror});
            continue;
        }
        look::GroundBody body{std::move(*plain), {}, m_bounds, m_scale, m_mirror};
        if (!mirrorOnly->empty()) {
            body.mirrorOnly = *mirrorOnly - body.whole;
            body.whole = body.whole | body.mirrorOnly;
        }
        if (pieces == &m_rock) {
            look::rockBody(m_list, body);
            m_rockArea = std::move(body.whole);
        } else {
            look::shadowWallBody(m_list, body);
        }
    }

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
