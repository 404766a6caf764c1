#pragma once

#include "shared/level/Level.h"

namespace weaver {

/// The level as it is played: each instance of a pattern is a plain entity, and no pattern is left.
Level expandPatterns(Level level);

/// The instances of each pattern, in the order of `properties.patterns`. The entities are the level's own, in
/// the order of their ids.
std::vector<std::vector<Entity>> instancesByPattern(const LevelProperties& properties,
                                                    std::span<const Entity> entities);

/// The pattern that makes the instance of that id. Null for one of the level's own entities, and for an id
/// that no pattern could give. The level is as it was written.
const Pattern* patternBehind(const Level& level, std::string_view id);

/// Null if there is none. Good until the next edit.
const Pattern* findPattern(const Level& level, std::string_view id);

} // namespace weaver
