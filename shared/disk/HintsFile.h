#pragma once

#include "shared/format/HintsJson.h"

namespace weaver {

/// The level's stored replays that expect a win, with the one named "win" first, and then the shortest.
/// Any that cannot be read is left
/// out.
std::vector<Replay> storedWinsOf(const std::filesystem::path& levelPath);

/// The level's stored wins, or else what its hints file holds. With neither, it is empty.
Result<LevelHints> loadHints(const std::filesystem::path& levelPath);

} // namespace weaver
