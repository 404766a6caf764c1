#pragma once

#include "shared/level/Level.h"

namespace weaver::test {

/// That many pieces: platforms in rows, with Aria at the top left and the goal at the bottom right.
Level fieldOf(std::int64_t pieces);

/// The level's rectangles as a Tiled JSON map, in one magenta object layer.
std::string tiledMapOf(const Level& level);

} // namespace weaver::test
