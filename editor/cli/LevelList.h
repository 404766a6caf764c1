#pragma once

#include "editor/cli/CheckedLevel.h"

namespace weaver {

/// The levels that some paths name, each once.
struct LevelList {
    /// In the order of the paths. Within a folder, its pack's levels come first and the rest follow by name.
    std::vector<std::filesystem::path> levels;
    /// What was wrong with packs and folders on the way.
    std::vector<CheckedFile> others;
};

/// Each path is a level, a pack.json or a folder. A folder is searched to any depth for `.level.json` files,
/// diagrams and packs; links to folders are not followed.
LevelList listLevels(const std::vector<std::string>& paths);

} // namespace weaver
