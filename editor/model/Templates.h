#pragma once

#include "shared/level/Level.h"

namespace weaver {

/// A small level to start from. Each can be won as it is.
struct LevelTemplate {
    std::string_view name;
    std::string_view about;
    std::optional<Archetype> archetype;
    /// What a level must have for it to work there as a room, or nothing: "the light".
    std::string_view needs;
    /// What its sign says. The diagram marks the sign's place with `?`.
    std::string_view sign;
    std::string_view diagram;
    /// If set, it is called on each entity to add what a diagram cannot say.
    void (*adjust)(Entity&) = nullptr;

    /// The template as a whole level, with no name.
    Level level() const;
    /// The template as a room to insert into a level: the pieces between its side walls, with a checkpoint in
    /// place of its actors and no goal. It is entered at x = 0, on a floor at y = 0.
    std::vector<Entity> room() const;
};

/// All the templates. File > New gives the first.
std::span<const LevelTemplate> levelTemplates();

} // namespace weaver
