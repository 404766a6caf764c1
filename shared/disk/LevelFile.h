#pragma once

#include "shared/format/LevelText.h"
#include "shared/format/PathText.h"

#include <filesystem>

namespace weaver {

/// Reads level JSON or a diagram, whichever the file holds. It writes nothing.
Result<LoadedLevel> loadLevel(const std::filesystem::path& path);

/// Saves atomically, as level JSON. A path that ends in .txt gets a diagram, and is refused if that would
/// lose anything. So is a level that is past a limit, since it could not be opened again.
Result<> saveLevel(const Level& level, const std::filesystem::path& path);

/// The text that `saveLevel` would write, or its refusal.
Result<std::string> levelFileText(const Level& level, const std::filesystem::path& path);

/// Whether the path's ending is that of a Tiled map, which `saveLevel` refuses.
bool isTiledPath(const std::filesystem::path& path);

} // namespace weaver
