#pragma once

#include "shared/level/Entity.h"
#include "shared/sim/Nearness.h"

#include <algorithm>

// The inner parts of the search for mends are in `weaver::mend`. Other folders need none of them.
namespace weaver::mend {

/// What counts against an edit, in hundredths of a tile moved. It is whole, so every machine ranks alike.
using Score = int;

constexpr Unit kTile = kUnitsPerTile;

/// `perTile` for each tile of that length.
constexpr Score scoreOf(Unit length, Score perTile)
{
    return static_cast<Score>(std::int64_t{length} * perTile / kTile);
}

constexpr bool isWithin(int tiles, const Box& one, const Box& other)
{
    return gapBetween(one, other) <= tiles * kTile;
}

constexpr Box boxAt(Point place)
{
    return {place.x, place.y, place.x, place.y};
}

/// In square units.
constexpr std::int64_t sharedArea(const Box& one, const Box& other)
{
    return one.overlaps(other)
               ? std::int64_t{std::min(one.right, other.right) - std::max(one.left, other.left)} *
                     (std::min(one.bottom, other.bottom) - std::max(one.top, other.top))
               : 0;
}

constexpr double cellsOf(std::int64_t area)
{
    return static_cast<double>(area) / kTile / kTile;
}

/// The nearest grid line at or before that place.
constexpr Unit gridLineBefore(Unit place)
{
    return place - (place % kTile + kTile) % kTile;
}

inline TileRect rectOf(const Box& box)
{
    return {tidy(toTiles(box.left)), tidy(toTiles(box.top)), tidy(toTiles(box.width())),
            tidy(toTiles(box.height()))};
}

} // namespace weaver::mend
