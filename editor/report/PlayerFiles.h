#pragma once

#include "shared/format/PackJson.h"
#include "shared/level/Level.h"

#include <map>
#include <stop_token>

namespace weaver::exchange {

/// `Kind` routes are measured and eased, which takes most of a second for each room. `Stored` ones are the
/// wins as they are kept, which the game shows when it plays a pack from its own folder.
enum class HintRoutes : std::uint8_t { Kind, Stored };

/// All that a player is given of a pack, as texts by file name: pack.json, each level, and each level's
/// hints. `levels` are the pack's, in its order. Hints come from the wins that are stored beside each path of
/// the pack, which need not exist. `Kind` ones come from the solver where there are none. Those of a level
/// that nothing wins are empty. The same pack always gives the same texts, unless `stop` is requested.
std::map<std::string, std::string> playerFilesOf(const Pack& pack, std::span<const Level> levels,
                                                 const std::stop_token& stop = {},
                                                 HintRoutes routes = HintRoutes::Kind);

} // namespace weaver::exchange
