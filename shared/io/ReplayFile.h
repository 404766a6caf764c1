#pragma once

#include "shared/io/Json.h"
#include "shared/io/JsonWriter.h"
#include "shared/io/Messages.h"
#include "shared/sim/Replay.h"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace weaver {

constexpr int kReplayFormatVersion = 1;
constexpr std::string_view kReplayEnding = ".replay.json";

/// Any warnings, such as for an unknown field, are added to `warnings`.
Result<Replay> loadReplay(const std::filesystem::path& path, std::vector<Warning>* warnings = nullptr);
Result<Replay> parseReplay(std::string_view text, std::string_view fileName,
                           std::vector<Warning>* warnings = nullptr);

/// One that `replayJson` has put inside other JSON.
Replay readReplay(const JsonValue& value);

/// Sixteen hexadecimal digits. Anything else is refused at `place`.
Hash readHash(std::string_view digits, const JsonValue& place);

/// The text of a replay file. Parsing it gives the same replay.
std::string formatReplay(const Replay& replay);
/// The same object, to put inside other JSON.
std::string replayJson(const Replay& replay, JsonLayout layout = JsonLayout::OneLine);

/// Saves atomically. A missing folder whose name ends in `.replays` is made; any other is an error.
Result<> saveReplay(const Replay& replay, const std::filesystem::path& path);

/// `NAME.replays`, beside `NAME.level.json` or `NAME.txt`. It need not exist.
std::filesystem::path replayFolderOf(const std::filesystem::path& levelPath);

/// The JSON files in that folder, sorted. If the folder is there but cannot be listed, `error` says why.
std::vector<std::filesystem::path> storedReplaysOf(const std::filesystem::path& levelPath,
                                                   std::optional<Error>* error = nullptr);

} // namespace weaver
