#pragma once

#include "editor/report/CheckFile.h"

namespace weaver {

/// The levels that some paths name, each once.
struct LevelList {
    /// In the order of the paths. Within a folder, its pack's levels come first and the rest follow by name.
    std::vector<std::filesystem::path> levels;
    /// The findings about packs, folders and files that were met on the way and are not checked.
    std::vector<CheckedFile> others;
    /// The paths of the rest: files that are plainly no level or replay, and hidden names.
    std::vector<std::string> skipped;
};

/// Each path is a level, a pack.json or a folder. A folder is searched to any depth for levels and packs.
/// Links to folders are not followed.
LevelList listLevels(const std::vector<std::string>& paths);

} // namespace weaver
