#pragma once

#include "shared/format/ReplayJson.h"

#include <filesystem>

namespace weaver {

/// Any warnings are added to `warnings`.
Result<Replay> loadReplay(const std::filesystem::path& path, std::vector<Warning>* warnings = nullptr);

/// Saves atomically. A missing folder whose name ends in `.replays` is made; any other is an error.
Result<> saveReplay(const Replay& replay, const std::filesystem::path& path);

/// `NAME.replays`, beside `NAME.level.json` or `NAME.txt`. It need not exist.
std::filesystem::path replayFolderOf(const std::filesystem::path& levelPath);

/// The JSON files in that folder, sorted; for a link to a level, also those beside the level itself.
/// `skipped` gets `unreadable` for a folder that cannot be listed, and `skipped-file` for each other entry.
std::vector<std::filesystem::path> storedReplaysOf(const std::filesystem::path& levelPath,
                                                   std::vector<Warning>* skipped = nullptr);

} // namespace weaver
