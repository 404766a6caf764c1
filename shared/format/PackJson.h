#pragma once

#include "shared/core/Units.h"
#include "shared/format/Messages.h"
#include "shared/level/Entity.h"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace weaver {

constexpr int kPackFormatVersion = 1;
/// A par is from a tenth of a second to this.
constexpr double kLongestParSeconds = 3600;

struct PackLevel {
    /// Ready for `loadLevel`: it begins with the pack's folder.
    std::filesystem::path path;
    /// The title of the act that begins with this level, or empty.
    std::string act;
    /// The designer's par, in place of the one that comes from the level's proved win.
    std::optional<Tick> par;
    std::vector<UnknownField> unknown;
    std::vector<Comment> comments;

    bool operator==(const PackLevel&) const = default;
};

/// A folder of levels, and the order in which they are played.
struct Pack {
    std::string name;
    /// At least one.
    std::vector<PackLevel> levels;
    /// What the player reads after the last level. If it is empty, the game has words of its own.
    std::string ending;
    /// Whether level select shows it.
    bool listed = true;
    /// Level select puts shipped packs in this order, and those with none last.
    std::optional<int> order;
    /// Whether a player may ask for hints, in those levels that allow them too.
    bool hints = true;
    std::vector<UnknownField> unknown;
    std::vector<Comment> comments;

    bool operator==(const Pack&) const = default;
};

/// What a pack's entry leads to. Only a reader that has a disk can tell.
enum class PackEntry : std::uint8_t { Present, Missing, Outside };

/// Reads the text of `file`, a pack.json. A level outside its folder is refused, and a missing one is a
/// warning.
Result<Pack> parsePack(std::string_view text, const std::filesystem::path& file,
                       std::vector<Warning>* warnings = nullptr,
                       const std::function<PackEntry(const std::filesystem::path&)>& lookUp = {});

/// The text of a pack.json. Each level's path must already be relative to the pack's folder.
std::string formatPack(const Pack& pack);

} // namespace weaver
