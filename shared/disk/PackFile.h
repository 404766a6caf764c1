#pragma once

#include "shared/format/PackJson.h"

namespace weaver {

/// The folder inside a pack's folder to which the editor moves the levels that are removed.
constexpr std::string_view kRemovedFolderName = ".removed";

/// Whether the path is a file named pack.json, or a folder that holds one.
bool isPack(const std::filesystem::path& path);

/// `path` is the folder or its pack.json. The levels are not opened. One that lies outside the folder is
/// refused; one that is missing gets a warning, so that the rest can still be used.
Result<Pack> loadPack(const std::filesystem::path& path, std::vector<Warning>* warnings = nullptr);

/// Saves pack.json atomically. `path` is as for `loadPack`, and each level must lie inside that folder.
Result<> savePack(const Pack& pack, const std::filesystem::path& path);

} // namespace weaver
