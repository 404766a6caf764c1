#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace weaver {

/// Converts between paths and UTF-8, whatever the locale.
std::string pathText(const std::filesystem::path& path);
std::filesystem::path pathFromText(std::string_view text);

/// Whether the file's name ends so, in any letter case.
bool hasEnding(const std::filesystem::path& path, std::string_view ending);

/// The path without `.level.json`, or without whatever other ending it has: "levels/relay".
std::filesystem::path levelStemOf(const std::filesystem::path& path);

} // namespace weaver
