#pragma once

#include "shared/format/Diagram.h"
#include "shared/sim/World.h"

#include <string_view>

namespace weaver::test {

/// The level of a diagram, which must be well formed. A line break at its start is dropped.
inline Level drawn(std::string_view diagram)
{
    return parseDiagram(diagram.substr(diagram.starts_with('\n') ? 1 : 0), "test.txt").value().level;
}

/// The same level as one room, "all", with those needs.
inline Level withNeeds(const Level& level, RoomNeeds needs)
{
    LevelProperties properties = level.properties();
    properties.rooms = {{.name = "all", .needs = std::move(needs)}};
    return {properties, {level.entities().begin(), level.entities().end()}};
}

/// The same level with a field set on every entity of that type.
inline Level withField(const Level& level, EntityType type, Field field, const FieldValue& value)
{
    std::vector<Entity> entities{level.entities().begin(), level.entities().end()};
    for (Entity& entity : entities)
        if (entity.type == type)
            entity.set(field, value);
    return {level.properties(), std::move(entities)};
}

} // namespace weaver::test
