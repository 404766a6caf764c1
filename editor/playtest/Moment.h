#pragma once

#include "shared/sim/State.h"

#include <span>
#include <vector>

namespace weaver::playtest {

/// A player has stalled who stays this long within this distance of one place.
constexpr Tick kStallTicks = 8 * kTicksPerSecond;
constexpr Unit kStallDistance = 3 * kUnitsPerTile;

enum class MomentKind : std::uint8_t {
    Hurt,
    Stall,
    Retry,  ///< The player asked for a respawn, or restarted the level.
    GiveUp, ///< The run ends here, neither won nor lost.
};
inline constexpr std::array kAllMomentKinds{MomentKind::Hurt, MomentKind::Stall, MomentKind::Retry,
                                            MomentKind::GiveUp};

/// Something that happened to a player.
struct Moment {
    MomentKind kind = MomentKind::Hurt;
    Actor actor = Actor::Aria;
    /// An index of RunSet::runs.
    std::uint32_t run = 0;
    /// How many ticks had been played by its end, and how many it took. A respawn takes one.
    Tick tick = 0;
    Tick length = 0;
    /// The middle of the actor's body. One that is outside the level is moved to its edge.
    Point place;
    /// What did the harm. kNoPiece for a fall, and for the other kinds.
    PieceIndex cause = kNoPiece;

    /// The tick at which to look at it.
    Tick beginning() const { return tick - length; }

    bool operator==(const Moment&) const = default;
};

/// Moments of one kind that are near each other.
struct Spot {
    MomentKind kind = MomentKind::Hurt;
    /// That of the moment that is nearest to their middle.
    Point place;
    /// By run, and then by tick.
    std::vector<Moment> moments;
    /// In how many runs.
    std::size_t runs = 0;

    bool operator==(const Spot&) const = default;
};

/// Puts each moment into one spot. Those with the most runs come first.
std::vector<Spot> gatherSpots(std::span<const Moment> moments);

} // namespace weaver::playtest
