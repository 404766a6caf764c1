#pragma once

#include "shared/io/Messages.h"
#include "shared/level/Level.h"

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace weaver {

constexpr std::string_view kLevelFormatName = "weaver-level";
constexpr int kLevelFormatVersion = 1;

struct LoadedLevel {
    Level level;
    /// In the order of the file.
    std::vector<Warning> warnings;
};

/// Reads level JSON or a diagram, whichever the file holds. It writes nothing.
Result<LoadedLevel> loadLevel(const std::filesystem::path& path);
/// `text` is UTF-8. `fileName` is for messages; if it ends in .json, the text is never taken for a diagram.
Result<LoadedLevel> parseLevel(std::string_view text, std::string_view fileName);

/// Level JSON: one entity a line, in the order of their ids. Parsing and formatting it gives the same bytes.
std::string formatLevel(const Level& level);

/// Saves atomically, as level JSON. A path that ends in .txt gets a diagram, and is refused if that would
/// lose anything. So is a level that is past a limit, since it could not be opened again.
Result<> saveLevel(const Level& level, const std::filesystem::path& path);

/// Whether the path's ending is that of a Tiled map, which `saveLevel` refuses.
bool isTiledPath(const std::filesystem::path& path);

/// The path less `.level.json`, or less whatever other ending it has: "levels/relay".
std::filesystem::path levelStemOf(const std::filesystem::path& path);

} // namespace weaver
