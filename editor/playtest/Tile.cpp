#include "editor/playtest/Tile.h"

namespace weaver::playtest {

Tile tileAt(Point place)
{
    const auto floored = [](Unit units) {
        return units / kUnitsPerTile - (units % kUnitsPerTile < 0 ? 1 : 0);
    };
    return {floored(place.x), floored(place.y)};
}

} // namespace weaver::playtest
