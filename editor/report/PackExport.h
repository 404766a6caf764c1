#pragma once

#include "editor/exchange/OutputRule.h"
#include "editor/report/CheckFile.h"
#include "shared/disk/PackFile.h"

#include <stop_token>

namespace weaver::exchange {

/// A line for each finding that does not stop an export; or, unless every level passes, an Error with a line
/// for each that does. `noun` is what was checked: "pack".
Result<std::vector<std::string>> remarksIfPassed(std::span<const CheckedFile> checked, std::string_view noun);

/// Checks each level of the pack, and then writes all to the folder, as `savePlayerPack` does.
/// Unless every level passes, it fails with a line for each error and writes nothing.
/// Returns a line for each finding that does not stop it. `reports`, if not null, is given each level's.
Result<std::vector<std::string>> exportCheckedPack(const Pack& pack, const std::filesystem::path& folder,
                                                   const std::stop_token& stop = {},
                                                   const OutputRule& rule = {},
                                                   std::vector<CheckedFile>* reports = nullptr);

} // namespace weaver::exchange
