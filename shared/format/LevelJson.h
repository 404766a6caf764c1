#pragma once

#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"
#include "shared/level/Level.h"

#include <array>

// The body of a level file, which a bug report shares.

namespace weaver {

class EntityCollector;

/// The keys of a room's `needs` that are counts.
inline constexpr std::array<std::pair<std::string_view, int RoomNeeds::*>, 4> kCountedActions{{
    {"swap", &RoomNeeds::swaps},
    {"throw", &RoomNeeds::throws},
    {"mirror", &RoomNeeds::mirrors},
    {"cast", &RoomNeeds::casts},
}};

/// The most that a room's `needs` may ask of one action.
constexpr int kMostNeededActions = 1000;

/// Reads the level from what is left of the root. `collector` has streamed the entities of `text`.
Level readLevel(JsonObject& root, EntityCollector& collector, std::string_view text);

/// Gives each comment of a level file, but for those on entities, to the part that it stands by.
void attachComments(LevelProperties& properties, std::vector<Comment> comments);

/// Adds the entities to a root that has its properties, and returns the file's text with the level's
/// comments.
std::string finishLevel(JsonWriter& root, const Level& level);

void writeProperties(JsonWriter& root, const LevelProperties& properties,
                     JsonLayout layout = JsonLayout::Lines);

} // namespace weaver
