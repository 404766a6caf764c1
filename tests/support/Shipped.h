#pragma once

#include "shared/format/LevelText.h"
#include "shared/format/PackJson.h"
#include "shared/format/ReplayJson.h"

#include <filesystem>

// Reads the checkout's own UTF-8 files without Qt. A relative path starts at the top of the checkout. A file
// that cannot be parsed throws.

namespace weaver::test {

/// The file's bytes, or nothing if it cannot be read.
std::string bytesOf(const std::filesystem::path& path);

Level shippedLevel(const std::filesystem::path& path);
Replay shippedReplay(const std::filesystem::path& path);
/// `folder` holds a pack.json: "levels/campaign".
Pack shippedPack(const std::filesystem::path& folder);
/// The paths of the replays that are stored beside that level, sorted.
std::vector<std::filesystem::path> shippedReplaysOf(const std::filesystem::path& level);

} // namespace weaver::test
