#pragma once

#include "editor/exchange/tiled/Shapes.h"
#include "shared/format/Messages.h"

#include <deque>

// The tilesets and templates of a map.

namespace weaver::exchange {

constexpr std::int64_t kMostGid = 0xffffffff;

struct TilesetTile {
    std::string className;
    std::string picture;
    /// The terrain that it is painted with, if that is a danger.
    std::string deadlyTerrain;
    /// In pixels. 0 if it is the tileset's.
    Pair size;
    std::vector<TilePart> parts;
    std::shared_ptr<const SourceProperties> properties;
    /// With those of its class.
    Clues clues;
};

struct Tileset {
    std::string name;
    std::string className;
    /// Both in pixels. The offset moves every tile from where it would be drawn.
    Pair tileSize;
    Pair offset;
    /// Where a tile object's place lies in its box, from 0 to 1.
    Pair anchor{0, 1};
    /// In a tile layer its tiles are drawn at the size of the map's cells.
    bool fitsGrid = false;
    /// A tile that is drawn at another size keeps its proportions.
    bool keepsAspect = false;
    Clues clues;
    std::map<std::uint32_t, TilesetTile> tiles;
};

/// What a gid stands for.
struct TileUse {
    /// Null if no tileset holds it.
    const Tileset* tileset = nullptr;
    /// Null if its tileset says nothing of it.
    const TilesetTile* tile = nullptr;
    std::uint32_t id = 0;
    /// The gid's top bits.
    std::uint32_t flips = 0;

    /// The size of its picture in pixels, or `fallback` if nothing states that.
    Pair size(Pair fallback) const;
    /// Takes the pixels of a picture of that size to where Tiled draws them in a box whose top left corner is
    /// the origin.
    Affine drawnIn(Pair box, Pair pictureSize) const;

    /// It is a kind for each class of its collision shapes, or one if it has none.
    std::size_t partCount() const;
    /// As a cell of that layer, with no footprint. What an object states is `over` what its tile
    /// says, and what its class gives is `under` that.
    SourceKind kind(std::uint32_t layer, std::size_t part, Clues over, const Clues& under,
                    Losses& losses) const;
    /// Has no shapes if the tile has none.
    Contour contour(std::size_t part, const Affine& placing) const;
};

/// The tilesets of a map or a template, by their first gid.
using TilesetTable = std::map<std::uint32_t, const Tileset*>;

/// Whether it names a tile, with its flags cleared.
bool isTile(std::uint32_t gid);
TileUse lookUp(const TilesetTable& table, std::uint32_t gid);

/// Whether the top of what is placed so no longer points up.
bool isTurned(const Affine& placing);

struct ObjectTemplate {
    std::string name;
    Element object;
    TilesetTable tilesets;
    std::shared_ptr<const SourceProperties> properties;
    Clues clues;
};

/// Reads each file that a map refers to once. What it returns lives as long as it does.
class TiledLibrary {
public:
    TiledLibrary(const FileReader& readFile, TiledProject& project) : m_readFile(readFile), m_project(project)
    {
    }

    /// `owner` is a map or a template, and `path` its file.
    TilesetTable tilesetsOf(const Element& owner, const std::filesystem::path& path);
    /// The one that the object names.
    const ObjectTemplate& templateOf(const Element& object, const std::filesystem::path& path);
    /// Reads the file at `path`, which `user` calls `reference`. `tag` is what it must be: "map".
    Element load(const Element& user, std::string_view reference, const std::filesystem::path& path,
                 std::string_view tag);

private:
    const Tileset& tilesetOf(const Element& element, const std::filesystem::path& path);

    const FileReader& m_readFile;
    TiledProject& m_project;
    std::size_t m_bytesLeft = kMostFileBytes;
    std::deque<std::string> m_bytes;
    std::deque<TiledText> m_texts;
    std::deque<Tileset> m_embedded;
    std::map<std::filesystem::path, Tileset> m_tilesets;
    std::map<std::filesystem::path, ObjectTemplate> m_templates;
};

} // namespace weaver::exchange
