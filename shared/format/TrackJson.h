#pragma once

#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"
#include "shared/sim/Tracks.h"

// A replay's `tracks`: for each field its runs, as in "aria.x": "25920 -25920 0*29 120*6".

namespace weaver {

std::vector<Track> readTracks(const JsonValue& value);
std::string tracksJson(std::span<const Track> tracks, JsonLayout layout);

} // namespace weaver
