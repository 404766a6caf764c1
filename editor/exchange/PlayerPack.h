#pragma once

#include "editor/exchange/OutputRule.h"
#include "shared/disk/PackFile.h"
#include "shared/level/Level.h"

#include <map>

namespace weaver::exchange {

/// The level with only what play and hints need: no notes, intent, comments or unknown fields. Its ids and
/// its hash stay the same, so players' saved games and records still fit. If it or its pack turns hints off,
/// its rooms lose their `needs` too.
Level forPlayers(const Level& level, bool packHasHints = true);
/// The same for a pack. Each path becomes the bare name of the level's file in an export.
Pack forPlayers(const Pack& pack);

/// Allows a folder that is new or empty, or that holds an earlier export and nothing else in the way. Force
/// allows any other, but never replaces a file of the pack itself.
Result<> allowsPlayerPack(const Pack& pack, const std::filesystem::path& folder, OutputRule rule);

/// Writes the pack for players. `texts` are those of `playerFilesOf`. The files of an earlier export are
/// replaced, or removed if the pack no longer has them. All other files stay.
Result<> savePlayerPack(const Pack& pack, const std::map<std::string, std::string>& texts,
                        const std::filesystem::path& folder, const OutputRule& rule);

} // namespace weaver::exchange
