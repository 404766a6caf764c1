#pragma once

#include "editor/exchange/Source.h"
#include "shared/core/Result.h"

#include <filesystem>
#include <functional>

namespace weaver::exchange {

/// Gives the UTF-8 text of a file that another refers to: a tileset, a template or a separate level.
using FileReader = std::function<Result<std::string>(const std::filesystem::path&)>;
/// Gives the files of a folder, sorted: for the patterns of a Tiled world, and to find a map's project.
using FolderReader = std::function<Result<std::vector<std::filesystem::path>>(const std::filesystem::path&)>;

/// Reads a Tiled map or world, an LDtk project or level, or a diagram of any game, whichever the UTF-8 text
/// is. `path` is for messages, and is where references start from; all other files come from `readFile`.
/// `level` picks one level by its name, by "world/name" or by its number from 1. Empty takes all.
/// With no `readFolder`, every folder is empty.
Result<Source> parseSource(std::string_view text, const std::filesystem::path& path,
                           const FileReader& readFile, std::string_view level = {},
                           const FolderReader& readFolder = {});

/// The same, from the disk. It writes nothing.
Result<Source> loadSource(const std::filesystem::path& path, std::string_view level = {});

/// Whether the file is a Tiled map or world or an LDtk file, by its ending or else by its content.
bool isForeignMap(const std::filesystem::path& path);

} // namespace weaver::exchange
