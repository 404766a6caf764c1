#pragma once

#include "shared/core/Hash.h"
#include "shared/core/Result.h"

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace weaver {

/// What the player has earned besides best times. It has a text of its own, because version 1 of the game
/// sets aside a list of best times that holds any other key. Packs and levels are named by `recordKeyOf`.
struct Honours {
    /// The packs that were played to their end.
    std::set<std::string> won;
    /// The levels that were won with every shard, each with the hash that it had.
    std::map<std::string, Hash> allShards;

    bool operator==(const Honours&) const = default;
};

std::string formatHonours(const Honours& honours);
Result<Honours> parseHonours(std::string_view text, std::string_view fileName);

} // namespace weaver
