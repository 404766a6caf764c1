#pragma once

#include "shared/core/StaticIndex.h"
#include "shared/level/Catalogue.h"
#include "shared/sim/State.h"

namespace weaver {

using Traits = StaticIndex::Tags;

/// What a piece does, as bits, so that each part of a tick looks only at the pieces that concern it.
namespace trait {
constexpr Traits kSolid = 1U << 0U; ///< To everything that is not Shadow or its throw.
constexpr Traits kSolidToShadow = 1U << 1U;
constexpr Traits kLedge = 1U << 2U; ///< Solid from above only.
constexpr Traits kOpens = 1U << 3U; ///< Not solid while its flag is set.
constexpr Traits kMoves = 1U << 4U;
constexpr Traits kWired = 1U << 5U;    ///< A door or a plate: it matters while an actor is in it.
constexpr Traits kTouched = 1U << 6U;  ///< Does something at a touch.
constexpr Traits kCrumbles = 1U << 7U; ///< Solid tile by tile, less the tiles that are broken.
constexpr Traits kReflects = 1U << 8U; ///< Mirrors a cast that is made while the light touches it.
constexpr Traits kStopsGhosts = 1U << 9U;
constexpr Traits kFast = 1U << 10U; ///< See FastPlatforms.h.
} // namespace trait

/// An entity, in the form that a tick needs.
struct Piece {
    /// Its shape. For a moving platform, where it starts.
    Box box;
    /// Its bit of State::flags, for a shard or key (taken), a switch or plate (on), or a door of either kind
    /// (open).
    std::uint32_t flag = 0;
    /// Its row in Wiring::channels, Wiring::locks, World::paths() or World::lanterns(), by its type.
    std::uint32_t row = 0;
    Traits traits = 0;
    EntityType type = EntityType::Platform;
    /// One bit for each Realm in which it exists.
    std::uint8_t realms = 0;

    bool has(Traits any) const { return (traits & any) != 0; }
    bool existsIn(Realm realm) const { return (realms >> static_cast<unsigned>(realm) & 1U) != 0; }
};

} // namespace weaver
