#pragma once

#include "shared/format/Messages.h"
#include "shared/level/Entity.h"

#include <filesystem>
#include <string>
#include <vector>

namespace weaver {

constexpr int kPackFormatVersion = 1;

struct PackLevel {
    /// Ready for `loadLevel`: it begins with the pack's folder.
    std::filesystem::path path;
    /// The title of the act that begins with this level, or empty.
    std::string act;
    std::vector<UnknownField> unknown;

    bool operator==(const PackLevel&) const = default;
};

/// A folder of levels, and the order in which they are played.
struct Pack {
    std::string name;
    /// At least one.
    std::vector<PackLevel> levels;
    std::vector<UnknownField> unknown;

    bool operator==(const Pack&) const = default;
};

/// Whether the path is a file named pack.json, or a folder that holds one.
bool isPack(const std::filesystem::path& path);

/// `path` is the folder or its pack.json. The levels are not opened. One that lies outside the folder is
/// refused; one that is missing gets a warning, so that the rest can still be used.
Result<Pack> loadPack(const std::filesystem::path& path, std::vector<Warning>* warnings = nullptr);

/// The same, from the text of that pack.json.
Result<Pack> parsePack(std::string_view text, const std::filesystem::path& file,
                       std::vector<Warning>* warnings = nullptr);

/// Saves pack.json atomically. `path` is as for `loadPack`, and each level must lie inside that folder.
Result<> savePack(const Pack& pack, const std::filesystem::path& path);

} // namespace weaver
