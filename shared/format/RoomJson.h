#pragma once

#include "shared/format/Json.h"
#include "shared/level/Level.h"

// A level's `rooms`.

namespace weaver {

/// The name in files: "any" or "all".
std::string_view nameOf(Arrive arrive);
inline constexpr std::array kAllArrivals{Arrive::Any, Arrive::All};

/// `level` has its size and its rules. `instances` are those of its patterns. Both lists are in the order of
/// their ids.
std::vector<Room> readRooms(const JsonValue& list, const LevelProperties& level,
                            std::span<const Entity> entities, std::span<const Entity> instances);

std::string roomJson(const Room& room);

} // namespace weaver
