#pragma once

#include "editor/exchange/tiled/TiledMap.h"

namespace weaver::exchange {

/// Reads the objects of one map, with what their templates, tiles and classes give them.
class ObjectReader {
public:
    /// `path` is the map's. All must outlive the reader.
    ObjectReader(TiledLevel& into, const TilesetTable& tilesets, const std::filesystem::path& path)
        : m_into(into), m_tilesets(tilesets), m_path(path)
    {
    }

    /// Adds the object to the level, and one more for each further class of its tile's collision shapes.
    /// `toTiles` takes the layer's pixels to the level's tiles. `cellSize` is the map's, in pixels.
    void read(const Element& object, std::uint32_t layer, const Affine& toTiles, Pair cellSize);

private:
    /// Sets the box and the contour of an object that is no tile.
    void placeShape(SourceObject& made, const Element* shape, bool isShared, Pair size,
                    const Affine& placing);

    TiledLevel& m_into;
    const TilesetTable& m_tilesets;
    const std::filesystem::path& m_path;
    /// The polygons and lines of templates, and their boxes by the way that they are turned.
    std::map<const Element*, std::shared_ptr<const std::vector<SourceShape>>> m_sharedShapes;
    std::map<std::tuple<const Element*, double, double>, TileRect> m_sharedBoxes;
};

} // namespace weaver::exchange
