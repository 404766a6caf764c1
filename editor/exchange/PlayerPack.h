#pragma once

#include "editor/exchange/OutputRule.h"
#include "shared/disk/PackFile.h"
#include "shared/level/Level.h"

namespace weaver::exchange {

/// The level with only what play needs: no notes, intent, rooms, comments or unknown fields. Its ids and its
/// hash stay the same, so players' saved games and records still fit.
Level forPlayers(const Level& level);

/// Allows a folder that is new or empty, or that holds an earlier export and nothing else in the way. Force
/// allows any other, but never replaces a file of the pack itself.
Result<> allowsPlayerPack(const Pack& pack, const std::filesystem::path& folder, OutputRule rule);

/// Writes the pack for players, with no stored replays. `levels` are the pack's, in its order. The files of
/// an earlier export are replaced, or removed if the pack no longer has them. All other files stay.
Result<> savePlayerPack(const Pack& pack, std::span<const Level> levels, const std::filesystem::path& folder,
                        const OutputRule& rule);

} // namespace weaver::exchange
