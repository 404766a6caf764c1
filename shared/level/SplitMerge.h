#pragma once

#include "shared/core/Result.h"
#include "shared/level/Cut.h"
#include "shared/level/LevelEdit.h"
#include "shared/level/References.h"

// One piece into several, and several into one. Rooms, waivers and mirrors follow. The ids given must be
// those of the level's own pieces.

namespace weaver {

struct Rejoining {
    LevelEdit edit;
    /// What stands for each piece afterwards. Stored replays follow through shared/sim/ReplayStructure.h.
    Heirs heirs;
};

/// Splits each of these pieces that the line crosses: at x = `at` for columns, and at y = `at` for rows. The
/// left or upper part keeps the id and the comments. Both keep every field, and the parts of a locked door
/// still open with one key. It fails, and says why, if no piece can be split there.
Result<Rejoining> splitPieces(const Level& level, std::span<const std::string> ids, CutAxis axis, double at);

/// Takes the hole out of every piece that stretches and does not move, as splitting and deleting would.
Rejoining carveHole(const Level& level, const TileRect& hole);

/// Makes one piece of several that are alike and together fill a rectangle. It has the id of the first that
/// the designer has named, or else of the top left one, and the notes and comments of all.
/// It fails, and says why, if the merged piece would not play as they do.
Result<Rejoining> mergePieces(const Level& level, std::span<const std::string> ids);

} // namespace weaver
