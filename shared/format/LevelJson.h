#pragma once

#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"
#include "shared/level/Level.h"

#include <array>

// All of a level file but its entities.

namespace weaver {

/// The keys of a room's `needs` that are counts.
inline constexpr std::array<std::pair<std::string_view, int RoomNeeds::*>, 4> kCountedActions{{
    {"swap", &RoomNeeds::swaps},
    {"throw", &RoomNeeds::throws},
    {"mirror", &RoomNeeds::mirrors},
    {"cast", &RoomNeeds::casts},
}};

/// The most that a room's `needs` may ask of one action.
constexpr int kMostNeededActions = 1000;

/// Takes what is left of the root, so the entities must have been taken first. They are in the order of their
/// ids, and rooms are checked against them.
LevelProperties readProperties(JsonObject& root, std::span<const Entity> entities);

void writeProperties(JsonWriter& root, const LevelProperties& properties,
                     JsonLayout layout = JsonLayout::Lines);

} // namespace weaver
