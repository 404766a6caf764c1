#pragma once

#include "shared/level/Level.h"

#include <map>
#include <string>
#include <vector>

namespace weaver::test {

/// Writes a level in code:
/// `LevelBuilder{}.add(Aria, {2, 9}).add(Door, {5, 6, 1, 4}).with(Field::Channel, "a").build()`.
class LevelBuilder {
public:
    /// The size is in tiles.
    explicit LevelBuilder(int width = 60, int height = 20);

    /// With no `id`, those of one type are "door", "door-2", "door-3" and so on.
    LevelBuilder& add(EntityType type, TileRect rect, std::string id = {});
    /// Sets a field of the entity that was added last.
    LevelBuilder& with(Field field, FieldValue value);
    LevelBuilder& rules(Rules newRules);
    LevelBuilder& room(Room newRoom);

    Level build() const { return {m_properties, m_entities}; }

private:
    LevelProperties m_properties;
    std::vector<Entity> m_entities;
    std::map<EntityType, int> m_counts;
};

} // namespace weaver::test
