#pragma once

#include "editor/exchange/OutputRule.h"
#include "shared/disk/PackFile.h"

#include <stop_token>

namespace weaver::exchange {

/// Checks each level of the pack, and then writes all to a folder that holds nothing else: no stored replay
/// gives a solution away. A level that cannot be read, has an error or cannot be won fails it, and nothing is
/// written. Returns a line for each level that could not be proved either way.
Result<std::vector<std::string>> exportCheckedPack(const Pack& pack, const std::filesystem::path& folder,
                                                   const std::stop_token& stop = {},
                                                   const OutputRule& rule = {});

} // namespace weaver::exchange
