#pragma once

#include "shared/level/Entity.h"

#include <cstdint>

namespace weaver {

/// Which touching cells of one character become one entity.
enum class Merging : std::uint8_t { Never, Sideways, BothWays };

/// What a character of a diagram stands for.
struct Glyph {
    char letter = '.';
    /// Its type and fields, with no id and no place.
    Entity entity;
    Merging merging = Merging::BothWays;
};

/// Null for an empty cell, and for a character that means nothing.
const Glyph* glyphOf(char letter);

/// The character that best stands for the entity, or null if its type has none. The channel is ignored: `a`,
/// `A` and `1` stand for all channels.
const Glyph* glyphFor(const Entity& entity);

} // namespace weaver
