#pragma once

#include "shared/level/Level.h"

namespace weaver {

/// A small level to start from. Each can be won as it is.
struct LevelTemplate {
    std::string_view name;
    std::string_view about;
    std::string_view diagram;

    /// It has no name yet.
    Level level() const;
};

/// The first is what New gives.
std::span<const LevelTemplate> levelTemplates();

} // namespace weaver
