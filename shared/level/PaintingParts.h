#pragma once

#include "shared/level/Painting.h"

#include <unordered_map>
#include <unordered_set>

// What the files of Painting.h share. A stroke cuts pieces into parts (Painting.cpp), merges the parts
// (PaintingMerge.cpp), and writes them as an edit (PaintingEdit.cpp).

namespace weaver::painting {

/// A union of pieces may take so many steps. Only very many pieces at fractional places need more.
constexpr std::size_t kMostUnionSteps = 16'000'000;
Error tooIntricate();

/// A rectangle of terrain that the level will hold after the stroke.
struct Part {
    Box box;
    EntityType type = EntityType::Platform;
    Worlds worlds = Worlds::Both;
    /// The piece whose fields it has, or null for fresh paint.
    const Entity* source = nullptr;
    bool keepsId = false;
    /// False for a piece that the stroke has reached, and so far left as it is.
    bool changed = true;
};

/// Which ids the level's rooms, mirrors and waivers name. It must not outlive the properties.
struct Mentions {
    explicit Mentions(const LevelProperties& properties);

    /// Whether the id itself matters: the designer chose it, a room needs it, or a comment is about it.
    bool isNamed(const Entity& entity) const;

    std::unordered_set<std::string_view> used;
    /// For each id, a text that is the same for the ids that the same mirrors and waivers name.
    std::unordered_map<std::string_view, std::string> lists;
};

Worlds worldsOf(const Entity& entity);

constexpr bool sharesAWorld(Worlds one, Worlds other)
{
    return (static_cast<unsigned>(one) & static_cast<unsigned>(other)) != 0;
}

/// A ledge is solid only along its top, and spikes stand on their bottom, so neither can be stacked.
constexpr bool liesInRows(EntityType type)
{
    return type == EntityType::Ledge || type == EntityType::Spikes;
}

constexpr std::int64_t areaOf(const Box& box)
{
    return std::int64_t{box.width()} * box.height();
}

/// Whether a file can hold a piece of that size.
bool isLegalSize(const Box& box);

/// Merges parts wherever that makes them fewer and loses nothing.
void mergeParts(std::vector<Part>& parts, const Mentions& mentions);

/// Fills in the edit that replaces those pieces with the parts.
Result<> writeEdit(const TerrainView& view, std::span<const Entity* const> pieces,
                   std::span<const Part> parts, const Mentions& mentions, Painted& painted);

/// Tells of the pieces that are wholly gone, if they were more than plain ground.
void noteLosses(std::span<const Entity* const> gone, const Mentions& mentions, Painted& painted);

/// A view of a level that has no index. The level must outlive it.
TerrainView viewOf(const Level& level);

} // namespace weaver::painting
