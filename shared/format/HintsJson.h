#pragma once

#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"
#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <filesystem>

namespace weaver {

constexpr std::string_view kHintsEnding = ".hints.json";

/// The wins from which the game makes a level's hints and its par. Nothing in it is trusted until it has been
/// played.
struct LevelHints {
    /// Of the level that a hints file was written for. Stored replays have none.
    std::optional<Hash> levelHash;
    /// The time of a win of the whole level, from its first button. A file has it also when hints are off.
    std::optional<Tick> winTime;
    /// Wins of rooms or of the whole level, the kindest first.
    std::vector<Replay> routes;

    bool operator==(const LevelHints&) const = default;
};

/// The time that par comes from: a file's, if it is of this level as it is now, or else that of the first
/// route which wins the whole level.
std::optional<Tick> winTimeOf(const World& world, const LevelHints& hints);

/// `NAME.hints.json`, beside `NAME.level.json`.
std::filesystem::path hintsFileOf(const std::filesystem::path& levelPath);

Result<LevelHints> parseHints(std::string_view text, std::string_view fileName);
/// It must have a `levelHash`.
std::string formatHints(const LevelHints& hints);

/// The `hints` field of a level or a pack, which is true unless it says otherwise.
bool readHintsSwitch(JsonObject& root);
/// Writes it if it is off, and then renames any unknown field that has its name.
void writeHintsSwitch(JsonWriter& root, bool hints, std::vector<UnknownField>& unknown);

} // namespace weaver
