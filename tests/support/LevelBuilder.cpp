#include "tests/support/LevelBuilder.h"

#include <utility>

namespace weaver::test {

LevelBuilder::LevelBuilder(int width, int height)
    : m_properties{.name = "Test", .width = width, .height = height}
{
}

LevelBuilder& LevelBuilder::add(EntityType type, TileRect rect, std::string id)
{
    if (id.empty()) {
        id = specOf(type).name;
        if (const int count = ++m_counts[type]; count > 1)
            id.append("-").append(std::to_string(count));
    }
    m_entities.push_back({.id = std::move(id), .type = type, .rect = rect});
    return *this;
}

LevelBuilder& LevelBuilder::with(Field field, FieldValue value)
{
    m_entities.back().set(field, std::move(value));
    return *this;
}

LevelBuilder& LevelBuilder::rules(Rules newRules)
{
    m_properties.rules = std::move(newRules);
    return *this;
}

LevelBuilder& LevelBuilder::room(Room newRoom)
{
    m_properties.rooms.push_back(std::move(newRoom));
    return *this;
}

} // namespace weaver::test
