#pragma once

#include "shared/format/Messages.h"
#include "shared/sim/Replay.h"

namespace weaver {

constexpr std::string_view kRunsFormatName = "weaver-runs";
constexpr std::string_view kRunsEnding = ".runs.json";
constexpr std::size_t kMostRunsInAFile = 100'000;

/// How a run ended. Of two accounts of the same ticks, the later value here is the later account.
enum class RunEnd : std::uint8_t {
    Left,      ///< The player paused, went to the menu or quit.
    Restarted, ///< The player chose to begin the level again.
    Cut,       ///< The player went on, but the run was too long to keep whole.
    Lost,
    Won,
};

/// One attempt at a level by a player. It says nothing of who played it, or where.
struct PlayedRun {
    /// It tells this attempt from another with the same inputs, and stays when the player comes back to it.
    std::optional<Hash> id;
    RunEnd end = RunEnd::Left;
    Replay replay;

    bool operator==(const PlayedRun&) const = default;
};

/// Whether `whole` is of the same level and start, and begins with all the inputs of `part`.
bool beginsWith(const Replay& whole, const Replay& part);
/// Whether `later` is the same attempt as `earlier`, and tells at least as much of it.
bool supersedes(const PlayedRun& later, const PlayedRun& earlier);

Result<std::vector<PlayedRun>> parseRuns(std::string_view text, std::string_view fileName,
                                         std::vector<Warning>* warnings = nullptr);
/// One run a line.
std::string formatRuns(std::span<const PlayedRun> runs);

} // namespace weaver
