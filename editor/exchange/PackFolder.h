#pragma once

#include "shared/disk/PackFile.h"
#include "shared/level/Level.h"

namespace weaver::exchange {

/// Saves the levels and a pack.json in the folder, which is made if it is missing. Each `path` of the pack is
/// the name wished for its level's file, with no ending; it is made safe, and unlike the others. On a failure
/// the files that were new are removed again.
Result<> writePackFolder(Pack pack, std::span<const Level* const> levels,
                         const std::filesystem::path& folder);

} // namespace weaver::exchange
