#pragma once

#include "editor/exchange/Clues.h"
#include "editor/exchange/Reading.h"

namespace weaver::exchange {

/// What an LDtk project says once for all its levels.
struct LdtkDefinitions {
    struct EntityShape {
        /// In pixels.
        Pair size;
        Pair pivot;
    };

    struct Layer {
        bool hasParallax = false;
        /// Where a tile of another size than the cell's is pinned to it, from 0 to 1.
        Pair tilePivot;
        /// In pixels.
        Pair offset;
    };

    /// An IntGrid value or a tile.
    struct Cell {
        /// A value's identifier, which may be empty, and its group's; or a tile's enum tags and custom data.
        std::vector<std::string> names;
        Clues clues;
    };

    struct Tileset {
        std::string name;
        /// In pixels. 0 if it is not known.
        double tileSide = 0;
    };

    /// In pixels. 0 if it is not known.
    int gridSize = 0;
    /// By the layer's uid and the value.
    std::map<std::pair<int, int>, Cell> values;
    /// By the tileset's uid and the tile.
    std::map<std::pair<int, int>, Cell> tiles;
    /// These three are by uid.
    std::map<int, Layer> layers;
    std::map<int, Tileset> tilesets;
    std::map<int, EntityShape> entities;
};

LdtkDefinitions readLdtkDefinitions(JsonObject& project);

/// Fills in all of `level` but its name. `file` is for warnings.
void readLdtkLevel(const JsonValue& value, const LdtkDefinitions& definitions,
                   const std::filesystem::path& file, SourceLevel& level);

// LDtk writes null for what is not set. These take that as absent.
std::optional<JsonValue> stated(JsonObject& owner, std::string_view key);
std::vector<JsonValue> itemsOf(JsonObject& owner, std::string_view key);

/// The fallback is for a key that is absent. Null is refused, since it stands for a number that was lost.
double numberOr(JsonObject& owner, std::string_view key, double fallback, double least = -kFarthest);

} // namespace weaver::exchange
