#pragma once

#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"
#include "shared/level/Level.h"

namespace weaver {

/// Reads `patterns`, and refuses those that would take the level past a limit, before any is expanded.
/// The entities are the level's own, in the order of their ids.
std::vector<Pattern> readPatterns(const JsonValue& list, std::span<const Entity> entities);

/// Throws a JsonRefusal if a level's patterns are sure to pass a limit, however its entities turn out to
/// read.
void foreseePatternLimits(std::string_view levelText, const JsonOutline& outline);

/// Expands the patterns that were read from `list`, and warns of each that makes less than it asks for.
/// Returns all the instances.
std::vector<Entity> tryPatterns(const JsonValue& list, const LevelProperties& properties,
                                std::span<const Entity> entities);

/// With `Lines`, one pattern a line.
std::string patternsJson(std::span<const Pattern> patterns, JsonLayout layout);

/// What is wrong with the level's patterns that the reader would refuse, or nothing.
std::string faultOfPatterns(std::span<const Pattern> patterns, std::span<const Entity> entities);

} // namespace weaver
