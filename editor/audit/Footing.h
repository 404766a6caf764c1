#pragma once

#include "editor/audit/Survey.h"

// What a piece stands on, and what it is inside.

namespace weaver {

/// The worlds in which the piece can be met, a bit each.
std::uint8_t realmsOf(const World& world, const Piece& piece);

/// Whether it is a platform or a wall: solid to every actor, and never moving, opening or breaking.
bool isFixedSolid(const Piece& piece);

/// The y of the highest floor for that piece which lies in `area`, or which `area` begins inside.
std::optional<Unit> floorIn(Survey& survey, const Piece& piece, const Box& area);

/// Whether the piece would stand on something if its shape were that box.
bool standsAt(Survey& survey, const Piece& piece, const Box& box);

/// Whether fixed solids, one or several, fill all of `part` in that world.
bool isInFixedSolids(Survey& survey, const Box& part, Realm realm);

/// If fixed solids fill `part` in every world that the piece is in, the first that holds all of it, or else
/// the highest. Otherwise kNoPiece.
PieceIndex fixedSolidAround(Survey& survey, const Piece& piece, const Box& part);

/// Whether the piece, with that shape, would be in no solid and would meet no other thing.
bool isClearAt(Survey& survey, PieceIndex index, const Box& box);

} // namespace weaver
