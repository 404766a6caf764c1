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
    /// Null, or is called on each entity, for what a diagram cannot say.
    void (*adjust)(Entity&) = nullptr;

    /// It has no name yet.
    Level level() const;
    /// What is between its side walls, with a checkpoint for its actors and no goal. It is entered at x = 0,
    /// on a floor at y = 0.
    std::vector<Entity> room() const;
};

/// The first is what New gives.
std::span<const LevelTemplate> levelTemplates();

} // namespace weaver
