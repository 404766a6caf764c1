#pragma once

#include "shared/level/AxisSpan.h"
#include "shared/level/Level.h"

// Keeps ground whole where columns or rows are inserted between two pieces, or at the level's edge.

namespace weaver {

/// Fills the inserted part wherever there is ground on both sides of the cut, in each world. A piece is
/// stretched if all of its side has ground opposite, and otherwise a new piece is added. At the level's edge
/// the ground goes on outwards, but a wall along that edge gets no thicker.
/// `pieces` are those of `before` after the cut, in the same order. `instances` are those of its patterns.
void closeSeam(std::vector<Entity>& pieces, const Cut& cut, const Level& before,
               std::span<const std::vector<Entity>> instances);

/// The level's width or height.
int sizeAlong(const LevelProperties& level, CutAxis axis);

/// The solid ground in the column or row that is `depth` in from the edge. The level has no patterns.
AxisSpans solidAtDepth(const Level& level, LevelEdge edge, int depth);

/// How many columns or rows make the wall or roof along that edge. It is 0 if there is none, if it is so
/// thick that it counts as rock, and always for the bottom. The level has no patterns.
int wallThickness(const Level& level, LevelEdge edge);

} // namespace weaver
