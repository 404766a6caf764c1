#include "editor/proof/BlockerWords.h"

#include "shared/core/Text.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace weaver {

std::string_view nameOf(BlockerKind kind)
{
    constexpr std::array kNames{"gap", "height", "wall",  "hazard", "fall", "door",
                                "key", "timing", "actor", "goal",   "other"};
    return kNames[static_cast<std::size_t>(kind)];
}

double roundedTiles(Unit units)
{
    return std::round(100 * toTiles(units)) / 100;
}

double shortfallInTiles(Unit units)
{
    double steps = 100;
    while (units > 0 && std::round(steps * toTiles(units)) == 0)
        steps *= 10;
    return std::round(steps * toTiles(units)) / steps;
}

std::string describeShortfall(Unit units)
{
    const double tiles = shortfallInTiles(units);
    return formatNumber(tiles) + (tiles == 1 ? " tile" : " tiles");
}

std::string describe(const Blocker& blocker)
{
    const auto placeOf = [](Point at) {
        return formatNumber(roundedTiles(at.x)) + ", " + formatNumber(roundedTiles(at.y));
    };
    const std::string where = blocker.from == blocker.to
                                  ? "at " + placeOf(blocker.to)
                                  : fmt::format("from {} to {}", placeOf(blocker.from), placeOf(blocker.to));
    return fmt::format("{} {}{}", nameOf(blocker.kind), where,
                       blocker.shortBy ? ": " + describeShortfall(*blocker.shortBy) + " short" : "");
}

Box areaOf(const Blocker& blocker)
{
    return Box::standingAt(blocker.from, kUnitsPerTile, kUnitsPerTile)
        .united(Box::standingAt(blocker.to, kUnitsPerTile, kUnitsPerTile));
}

} // namespace weaver
