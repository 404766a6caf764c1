#pragma once

#include "shared/core/Geometry.h"

#include <compare>

namespace weaver::playtest {

/// One square of the level's grid. Tiles are ordered from left to right, and then downwards.
struct Tile {
    int x = 0;
    int y = 0;

    auto operator<=>(const Tile&) const = default;
};

/// The tile that holds the point.
Tile tileAt(Point place);

} // namespace weaver::playtest
