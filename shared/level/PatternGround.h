#pragma once

#include "shared/core/SpatialIndex.h"
#include "shared/level/Level.h"
#include "shared/level/PatternInstances.h"

namespace weaver {

/// Finds by place the ground that a level's random patterns can meet.
class GroundIndex {
public:
    explicit GroundIndex(const LevelProperties& properties);

    /// The entities must outlive it. They cost nothing until a pattern asks.
    void add(std::span<const Entity> entities) { m_waiting.push_back(entities); }

    void forEachIn(const Box& area, const EntityVisitor& visit);

private:
    std::optional<Box> m_area;
    std::vector<std::span<const Entity>> m_waiting;
    std::vector<const Entity*> m_ground;
    SpatialIndex m_tree;
};

} // namespace weaver
