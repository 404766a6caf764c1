#pragma once

#include "shared/core/Result.h"
#include "shared/sim/Replay.h"

#include <optional>
#include <string>
#include <string_view>

namespace weaver {

/// What a player brings into a level from the ones before it.
struct Carried {
    /// None for a full set.
    std::optional<int> hearts;
    int shards = 0;
    /// How many shards those levels had in all.
    int shardsOffered = 0;

    bool operator==(const Carried&) const = default;
};

struct SavedGame {
    /// The level's file, from its pack's folder.
    std::string level;
    Carried onEntering;
    /// The hash of the level that `state` belongs to.
    Hash levelHash = 0;
    /// None at the level's start.
    std::optional<Snapshot> state;
    /// The inputs that led to `state`, so that a bug report covers the level from its start.
    std::optional<Replay> run;

    bool operator==(const SavedGame&) const = default;
};

/// With no save, the text is empty.
std::string formatSavedGame(const std::optional<SavedGame>& save);
Result<SavedGame> parseSavedGame(std::string_view text, std::string_view fileName);

} // namespace weaver
