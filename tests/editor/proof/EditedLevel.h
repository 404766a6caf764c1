#pragma once

#include "shared/level/LevelEdit.h"

#include <cstdint>
#include <string>

namespace weaver::test {

enum class EditKind : std::uint8_t { Move, Resize, Delete };

/// A level after one careless edit. It may or may not still have a win.
struct EditedLevel {
    Level original;
    Level level;
    /// What turns `original` into `level`.
    LevelEdit edit;
    EditKind kind = EditKind::Move;
    /// Of the piece that was edited.
    std::string id;
    /// In tiles: how far the piece, or one of its edges, was moved. 0 for a deletion.
    double size = 0;
    /// Such as "level-2: move `door-1` by 0, -2".
    std::string name;
};

/// Moves a piece by one to four tiles along one axis, moves one edge of a piece that stretches by as much, or
/// deletes a piece. Actors, signs and shards are left alone, and the last goal is never deleted. The level
/// must hold some other piece.
EditedLevel editAtRandom(const Level& level, std::uint64_t seed);

enum class LevelFamily : std::uint8_t { TwoActors, Echoes };

/// One such edit of a level that has a win. An even seed edits a shipped level, and an odd seed a generated
/// one. Tune on seeds below 100,000, since the benchmarks use those above.
EditedLevel editedLevel(LevelFamily family, std::uint64_t seed);

} // namespace weaver::test
