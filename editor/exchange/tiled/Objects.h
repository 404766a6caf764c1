#pragma once

#include "editor/exchange/tiled/Tilesets.h"

namespace weaver::exchange {

/// Reads the objects of one map, with what their templates and tiles give them.
class ObjectReader {
public:
    /// `path` is the map's. All must outlive the reader.
    ObjectReader(TiledLibrary& library, const TilesetTable& tilesets, const std::filesystem::path& path,
                 KindTable& kinds)
        : m_library(library), m_tilesets(tilesets), m_path(path), m_kinds(kinds)
    {
    }

    /// `offset` is the layer's, and `tileSize` the map's, both in pixels.
    SourceObject read(const Element& object, std::uint32_t layer, Pair offset, Pair tileSize);

private:
    /// The box around the points of a polygon or a line, once it is turned. A template's is worked out once.
    TileRect boxOfPoints(const Element& shape, double degrees);

    TiledLibrary& m_library;
    const TilesetTable& m_tilesets;
    const std::filesystem::path& m_path;
    KindTable& m_kinds;
    std::map<std::pair<const Element*, double>, TileRect> m_pointBoxes;
    /// A template's shape may be asked for at many angles in a row.
    const Element* m_lastShape = nullptr;
    std::vector<Pair> m_lastPoints;
};

} // namespace weaver::exchange
