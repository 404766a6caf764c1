#pragma once

#include "editor/proof/Blocker.h"
#include "shared/level/Level.h"

namespace weaver::test {

/// A level with no win, whose first obstacle is known from how it was built.
struct PlantedLevel {
    Level level;
    /// The same with the obstacles mended. It can be won.
    Level mended;
    BlockerKind kind = BlockerKind::Other;
    /// Where the obstacle begins and ends.
    Point from;
    Point to;
    /// Its sections in the order of play. The planted one is marked with `!`.
    std::string recipe;
};

/// One storey of sections, or two with the goal above the start, to the left or to the right. Among them are
/// decoys: shelves that are only just too high and lead nowhere, pits with a scrap of safe floor, doors to
/// closets, and at times a second obstacle further on.
PlantedLevel plantedLevel(std::uint64_t seed);

} // namespace weaver::test
