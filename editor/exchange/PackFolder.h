#pragma once

#include "editor/exchange/OutputRule.h"
#include "shared/disk/PackFile.h"
#include "shared/level/Level.h"

namespace weaver::exchange {

/// Allows a folder in which `writePackFolder` would replace no file, or with force no input.
Result<> allowsPackFolder(Pack pack, const std::filesystem::path& folder, const OutputRule& rule);

/// Saves the levels and a pack.json in the folder, which is made if it is missing. Each `path` of the pack is
/// the name wished for its level's file, with no ending; it is made safe, and unlike the others. On a failure
/// the files that were new are removed again.
Result<> writePackFolder(Pack pack, std::span<const Level* const> levels, const std::filesystem::path& folder,
                         const OutputRule& rule);

} // namespace weaver::exchange
