#pragma once

#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"
#include "shared/sim/Snapshot.h"

// A Snapshot as a JSON object, in tiles and tiles a second: a replay's `start`, and the heart of a saved
// game.

namespace weaver {

/// Every field is optional, but for the place of an actor, a lantern or a throw that is listed. Each is kept
/// within what the simulation can reach by itself, and an unknown one is refused.
Snapshot readSnapshot(const JsonValue& value);

/// Reading this gives the same snapshot, exactly.
std::string snapshotJson(const Snapshot& snapshot, JsonLayout layout = JsonLayout::Lines);

/// The names of the buttons, with spaces between: "right jump".
std::string buttonWords(Input input);
/// The reverse. A word that is no button is refused at `place`.
Input readButtonWords(std::string_view words, const JsonValue& place);

/// The first word, and what follows from the next word on. Spaces and tabs part words.
std::pair<std::string_view, std::string_view> splitFirstWord(std::string_view text);

} // namespace weaver
