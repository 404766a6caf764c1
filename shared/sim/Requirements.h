#pragma once

#include "shared/core/Geometry.h"

#include <optional>
#include <string>
#include <vector>

namespace weaver {

/// How a run that does not win comes to its end.
enum class EndKind : std::uint8_t {
    Hurt,     ///< By a piece, or by `respawn`.
    Fall,     ///< Out of the level.
    GameOver, ///< With the last heart gone, by either of those.
    Blocked,  ///< Pushing against something solid.
    Alive,    ///< In any way but by harm.
};

/// How and where a replay must end. Each part is optional.
struct RequiredEnd {
    static constexpr Unit kDefaultWithin = 2 * kUnitsPerTile;

    std::optional<EndKind> how;
    /// The id of the piece that hurts the actor, stops it or is under it.
    std::string at;
    /// The actor's feet are at most `within` from here.
    std::optional<Point> place;
    Unit within = kDefaultWithin;

    bool operator==(const RequiredEnd&) const = default;
};

/// What a replay must achieve besides its outcome: the `requires` of its file.
struct Requirements {
    /// The least number of shards held at the end.
    std::optional<int> shards;
    bool allShards = false;
    std::optional<int> maxHurts;
    std::optional<Tick> maxTicks;
    /// The ids of pieces, in any order.
    std::vector<std::string> touches;
    std::optional<RequiredEnd> ends;

    bool empty() const { return !shards && !allShards && !maxHurts && !maxTicks && touches.empty() && !ends; }
    bool operator==(const Requirements&) const = default;
};

} // namespace weaver
