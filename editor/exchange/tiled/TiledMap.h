#pragma once

#include "editor/exchange/tiled/CellData.h"
#include "editor/exchange/tiled/Tilesets.h"

namespace weaver::exchange {

/// A level while one map, or the maps of a world, are read into it.
struct TiledLevel {
    /// `path` is the map's or the world's. All must outlive this.
    TiledLevel(const std::filesystem::path& path, const FileReader& readFile, const FolderReader& readFolder)
        : project(path, readFile, readFolder, level), library(readFile, project)
    {
    }

    SourceLevel level;
    KindTable kinds{level};
    TiledProject project;
    TiledLibrary library;
    CellDecoder cells;
    /// The pixels to a tile, which the first map sets.
    Pair tileSize;
};

/// Where a map lies in its world.
struct MapPlace {
    std::uint32_t index = 0;
    /// In pixels.
    Pair origin;
};

/// Adds the map's layers, and grows the level to hold it. `place` is none for a map on its own.
void readTiledMap(const Element& map, const std::filesystem::path& path, std::optional<MapPlace> place,
                  TiledLevel& into);

} // namespace weaver::exchange
