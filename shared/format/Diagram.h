#pragma once

#include "shared/format/LevelText.h"

// A level as text, one character a tile.

namespace weaver {

/// A diagram's comment has this and its row as its path. Level JSON has no such key, and puts it at the top.
constexpr std::string_view kDiagramRowsKey = "diagram row";

/// `text` is UTF-8. Actors get the ids "aria" and "shadow"; the rest get their type and place: "door-15-0".
Result<LoadedLevel> parseDiagram(std::string_view text, std::string_view fileName);

struct DiagramText {
    std::string text;
    /// What a diagram cannot hold, each as the end of a sentence: "the field `note` (`plate`, `gate`)".
    /// If there is none, parsing the text gives the same level.
    std::vector<std::string> losses;
};

DiagramText formatDiagram(const Level& level);

} // namespace weaver
