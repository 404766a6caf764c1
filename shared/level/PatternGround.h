#pragma once

#include "shared/core/SpatialIndex.h"
#include "shared/level/Level.h"
#include "shared/level/PatternInstances.h"

namespace weaver {

/// A spatial index of the ground that a level's random patterns must keep out of, or can drop onto.
class GroundIndex {
public:
    explicit GroundIndex(const LevelProperties& properties);

    /// The entities must outlive it. They are indexed only when a pattern first needs them.
    void add(std::span<const Entity> entities) { m_waiting.push_back(entities); }

    void forEachIn(const Box& area, const EntityVisitor& visit);

private:
    std::optional<Box> m_area;
    std::vector<std::span<const Entity>> m_waiting;
    std::vector<const Entity*> m_ground;
    SpatialIndex m_tree;
};

} // namespace weaver
