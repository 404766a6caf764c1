#pragma once

#include <cstdint>

namespace weaver {

/// A length in the simulation: 1/360 px, at which the actors' figures are whole numbers per tick.
using Unit = std::int32_t;

/// A count of simulation steps.
using Tick = std::int32_t;

constexpr Unit kUnitsPerPixel = 360;
constexpr int kPixelsPerTile = 16;
constexpr Unit kUnitsPerTile = kUnitsPerPixel * kPixelsPerTile;
constexpr Tick kTicksPerSecond = 60;

/// The size of the camera's view, which the docs call a screen.
constexpr int kScreenTilesWide = 30;
constexpr int kScreenTilesHigh = 17;

/// Rounds to the six decimals that files hold, so that 0.1 + 0.2 is 0.3.
double tidy(double tiles);

/// The nearest unit. A number gives the same answer before and after `tidy`, on every machine.
Unit toUnits(double tiles);

constexpr double toTiles(Unit units)
{
    return static_cast<double>(units) / kUnitsPerTile;
}

} // namespace weaver
