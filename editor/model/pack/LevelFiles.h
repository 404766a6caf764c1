#pragma once

#include "shared/core/Result.h"

#include <filesystem>
#include <vector>

// A level's file and its folder of replays, handled as one. Nothing here replaces a file.

namespace weaver {

/// The part of a file's name that suits a level's name: "The Ferry" gives "the-ferry".
std::string stemForName(const std::string& name);
/// ".level.json", ".txt", or whatever else follows the stem.
std::string endingOfLevel(const std::filesystem::path& level);

/// Refuses a stem that cannot be, or should not be, part of a file's name.
Result<> checkStem(std::string_view stem);
/// Refuses a path at which a level would replace something, or take over other replays.
Result<> checkFreeForLevel(const std::filesystem::path& level);

/// Moves both or neither. A missing folder is made.
Result<> moveLevelFiles(const std::filesystem::path& from, const std::filesystem::path& to, bool withReplays);
/// Copies the stored replays of one level to another.
Result<> copyReplays(const std::filesystem::path& fromLevel, const std::filesystem::path& toLevel);
/// The copy can be written to, even if the original cannot.
Result<> copyLevelFiles(const std::filesystem::path& from, const std::filesystem::path& to);

/// Gives the level in the file another name.
Result<> nameLevelFile(const std::filesystem::path& level, const std::string& name);

/// A folder that does not exist yet, in the pack's folder of removed levels.
std::filesystem::path newBinIn(const std::filesystem::path& packFolder);
/// Whether the path lies in some pack's folder of removed levels.
bool isInABin(const std::filesystem::path& level);
/// The latest first.
std::vector<std::filesystem::path> removedLevelsIn(const std::filesystem::path& packFolder);
/// Deletes the level's bin if nothing is left in it.
void dropEmptyBinOf(const std::filesystem::path& level);

} // namespace weaver
