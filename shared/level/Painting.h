#pragma once

#include "shared/core/Region.h"
#include "shared/core/Result.h"
#include "shared/level/LevelEdit.h"

#include <array>
#include <functional>

// Paints and erases terrain as if the level were a grid, and keeps the pieces rectangles.

namespace weaver {

/// The types that can be painted. Painting and erasing change no other.
inline constexpr std::array kTerrainTypes{EntityType::Platform,   EntityType::Wall,    EntityType::Ledge,
                                          EntityType::ShadowWall, EntityType::Crumble, EntityType::Spikes};

constexpr bool isTerrain(EntityType type)
{
    return std::ranges::find(kTerrainTypes, type) != kTerrainTypes.end();
}

/// The values of the `world` field, as a set of bits.
enum class Worlds : std::uint8_t { Normal = 1, Mirror = 2, Both = 3 };

constexpr std::string_view nameOf(Worlds worlds)
{
    constexpr std::array kNames{"normal", "mirror", "both"};
    return kNames[static_cast<std::size_t>(worlds) - 1];
}

/// By the name in files, in any letter case.
std::optional<Worlds> worldsNamed(std::string_view name);

struct TerrainStroke {
    /// In units. For one rectangle, `Region{TileRect{x, y, w, h}.box()}`.
    Region area;
    /// One of kTerrainTypes, or none to erase.
    std::optional<EntityType> ground;
    Worlds worlds = Worlds::Both;
};

struct Painted {
    /// Empty if the level is already as the stroke would leave it.
    LevelEdit edit;
    /// What the designer should be told, as sentences: ground that was left alone, a named piece that is
    /// gone.
    std::vector<std::string> notes;

    struct Place {
        std::string id;
        Box box;
    };
    /// The crumble that the stroke reached, as it was and as it will be.
    std::vector<Place> crumbleBefore;
    std::vector<Place> crumbleAfter;
};

/// A state of play, carried across a stroke: each crack stays on its tile, whichever piece holds that now.
/// The edit does this for the rooms. A replay's `start` is left to the caller.
Snapshot repainted(Snapshot snapshot, const Painted& painted);

/// Why a stroke may not change a piece. Paint goes round such a piece, unless its pattern is random and so
/// makes way by itself.
enum class Protection : std::uint8_t { None, LockedOrHidden, Pattern, RandomPattern };

/// That of the pattern's instances.
Protection protectionOf(const Pattern& pattern);

/// A level as painting sees it. The editor makes one from its indexes, so that a stroke costs no pass over
/// the level.
struct TerrainView {
    using Visitor = std::function<void(const Entity&, Protection)>;

    const LevelProperties& properties;
    /// With the instances of patterns.
    std::size_t entityCount = 0;
    std::function<bool(std::string_view id)> hasEntity;
    /// Visits, once each and in any order, at least the entities and instances that overlap the box. They
    /// must stay where they are until the function that was given the view returns.
    std::function<void(const Box&, const Visitor&)> forEachIn;
};

/// Makes the edit after which the area holds that ground, or none, in those worlds.
///
/// - Pieces that the stroke overlaps are cut, and those of its ground that it borders may grow or merge.
///   Every other piece is left as it is.
/// - The largest part of a cut piece keeps its id and comments. Every part keeps its fields, and its place
///   in mirrors and waivers. No merge loses any of those.
/// - Ledges and spikes are painted in rows, and cut only from side to side.
/// - Paint stays inside the level. The eraser also reaches outside it.
/// - New ids depend only on the piece, so the same stroke on the same level gives the same file.
///
/// It fails for a type that is not terrain, for paint that lies wholly outside the level, and past the limit
/// on entities.
Result<Painted> paintTerrain(const Level& level, const TerrainStroke& stroke);
Result<Painted> paintTerrain(const TerrainView& view, const TerrainStroke& stroke);

/// The area that a flood fill from the point covers: what is joined to it inside the level and holds the
/// same ground, or none, in those worlds. Platforms and walls count as one ground, and doors stop it.
Result<Region> floodArea(const Level& level, Point from, Worlds worlds);
Result<Region> floodArea(const TerrainView& view, Point from, Worlds worlds);

} // namespace weaver
