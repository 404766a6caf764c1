#pragma once

#include "game/flow/LevelSource.h"
#include "shared/core/Hash.h"
#include "shared/core/Units.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace weaver {

struct BestTime {
    Tick ticks = 0;
    /// A time counts only for the level as it was. After an edit the level is still cleared. It is 0 for a
    /// win that set no time.
    Hash levelHash = 0;

    bool operator==(const BestTime&) const = default;
};

/// The levels that the player has cleared, and the packs that they have played.
struct Records {
    /// The key is from `recordKeyOf`.
    std::map<std::string, BestTime> cleared;
    /// The folders of packs that were played, the latest first.
    std::vector<std::string> packs;

    /// Returns whether it is a new best.
    bool note(const std::string& level, BestTime time);
    void notePack(const std::string& folder);

    bool operator==(const Records&) const = default;
};

/// A shipped level's path from the shipped folder, so that the program can be moved; any other's full path.
std::string recordKeyOf(const LevelSource& levels, const std::filesystem::path& level);

std::string formatRecords(const Records& records);
Result<Records> parseRecords(std::string_view text, std::string_view fileName);

} // namespace weaver
