#include "shared/level/PatternGround.h"

#include "shared/level/PatternCatalogue.h"

namespace weaver {

GroundIndex::GroundIndex(const LevelProperties& properties)
{
    for (const Pattern& pattern : properties.patterns) {
        if (!specOf(pattern.kind).random)
            continue;
        const Box area = groundAreaOf(pattern, properties.bounds());
        m_area = area.united(m_area.value_or(area));
    }
}

void GroundIndex::forEachIn(const Box& area, const EntityVisitor& visit)
{
    for (; !m_waiting.empty(); m_waiting.pop_back()) {
        for (const Entity& entity : m_waiting.back()) {
            if (m_area && isGround(entity.type) && entity.rect.box().overlaps(*m_area)) {
                m_tree.place(static_cast<SpatialIndex::Item>(m_ground.size()), entity.rect.box());
                m_ground.push_back(&entity);
            }
        }
    }
    m_tree.forEachIn(area, [&](SpatialIndex::Item item) { visit(*m_ground[item]); });
}

} // namespace weaver
