#pragma once

#include "shared/core/Units.h"

#include <cstddef>

namespace weaver {

/// The limit on a level's width and height, on a piece's, and on how far a piece may travel.
constexpr int kMostTilesPerSide = 16'384;
/// A piece may lie outside its level, with x and y within these. Sums of lengths then still fit a Unit.
constexpr int kLeastCoordinate = -kMostTilesPerSide;
constexpr int kMostCoordinate = 2 * kMostTilesPerSide;
/// The least w and h, in tiles.
constexpr double kLeastSize = 0.001;

constexpr std::size_t kMostEntities = 1'000'000;
constexpr int kMostHearts = 99;
constexpr Tick kMostReplayTicks = 24 * 60 * 60 * kTicksPerSecond;

} // namespace weaver
