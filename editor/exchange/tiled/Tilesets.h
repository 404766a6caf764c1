#pragma once

#include "editor/exchange/ReadSource.h"
#include "editor/exchange/tiled/Element.h"

#include <deque>

// The tilesets and templates of a map.

namespace weaver::exchange {

constexpr std::int64_t kMostGid = 0xffffffff;

struct Tile {
    std::string className;
    std::string picture;
    /// In pixels. 0 if it is the tileset's.
    Pair size;
    bool hasShape = false;
    std::shared_ptr<const SourceProperties> properties;
};

struct Tileset {
    std::string name;
    /// In pixels.
    Pair tileSize;
    /// Where a tile object's place lies in its box, from 0 to 1.
    Pair anchor{0, 1};
    std::map<std::uint32_t, Tile> tiles;
};

/// What a gid stands for.
struct TileUse {
    /// Null if no tileset holds it.
    const Tileset* tileset = nullptr;
    /// Null if its tileset says nothing of it.
    const Tile* tile = nullptr;
    std::uint32_t id = 0;
    bool turned = false;

    /// As a cell of that layer.
    SourceKind kind(std::uint32_t layer) const;
};

/// The tilesets of a map or a template, by their first gid.
using TilesetTable = std::map<std::uint32_t, const Tileset*>;

/// Whether it names a tile, with its flags cleared.
bool isTile(std::uint32_t gid);
TileUse lookUp(const TilesetTable& table, std::uint32_t gid);

struct ObjectTemplate {
    std::string name;
    Element object;
    TilesetTable tilesets;
    std::shared_ptr<const SourceProperties> properties;
};

/// Reads each file that a map refers to once. What it returns lives as long as it does.
class TiledLibrary {
public:
    explicit TiledLibrary(const FileReader& readFile) : m_readFile(readFile) {}

    /// `owner` is a map or a template, and `path` its file.
    TilesetTable tilesetsOf(const Element& owner, const std::filesystem::path& path);
    /// The one that the object names.
    const ObjectTemplate& templateOf(const Element& object, const std::filesystem::path& path);

private:
    const Tileset& tilesetOf(const Element& element, const std::filesystem::path& path);
    Element load(const Element& user, std::string_view reference, const std::filesystem::path& path,
                 std::string_view tag);

    const FileReader& m_readFile;
    std::deque<std::string> m_bytes;
    std::deque<TiledText> m_texts;
    std::deque<Tileset> m_embedded;
    std::map<std::filesystem::path, Tileset> m_tilesets;
    std::map<std::filesystem::path, ObjectTemplate> m_templates;
};

} // namespace weaver::exchange
