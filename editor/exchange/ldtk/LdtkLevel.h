#pragma once

#include "editor/exchange/Reading.h"

namespace weaver::exchange {

/// What an LDtk project says once for all its levels.
struct LdtkDefinitions {
    struct EntityShape {
        /// In pixels.
        Pair size;
        Pair pivot;
    };

    /// In pixels. 0 if it is not known.
    int gridSize = 0;
    /// By the layer's uid and the value.
    std::map<std::pair<int, int>, std::string> valueNames;
    /// By the tileset's uid and the tile.
    std::map<std::pair<int, int>, std::string> tileTags;
    std::map<int, EntityShape> entities;
};

LdtkDefinitions readLdtkDefinitions(JsonObject& project);

/// Fills in all of `level` but its name.
void readLdtkLevel(const JsonValue& value, const LdtkDefinitions& definitions, SourceLevel& level);

// LDtk writes null for what is not set. These take that as absent.
std::optional<JsonValue> stated(JsonObject& owner, std::string_view key);
std::vector<JsonValue> itemsOf(JsonObject& owner, std::string_view key);

/// The fallback is for a key that is absent. Null is refused, since it stands for a number that was lost.
double numberOr(JsonObject& owner, std::string_view key, double fallback, double least = -kFarthest);

} // namespace weaver::exchange
