#pragma once

#include "shared/sim/Tuning.h"

#include <array>
#include <cstdint>

// The moves that SideSearch tries from each place to stand.

namespace weaver {

enum class Gait : std::uint8_t {
    Run,         ///< To the next tile, or off an edge and on.
    Leap,        ///< A running jump.
    Vault,       ///< A running jump from just past an edge.
    LateVault,   ///< The same, in the last tick of grace.
    Climb,       ///< Straight up, and sideways from the top.
    Hook,        ///< Up and away, then back onto what was overhead.
    Curl,        ///< Off an edge, and at once up and back, round what was overhead.
    Drop,        ///< Off an edge, and back under it.
    JumpUpright, ///< Through a ledge.
};

/// The tick of a move, counted from when it leaves the ground, in which it jumps. -1 for never.
constexpr Tick jumpTickOf(Gait gait)
{
    if (gait == Gait::Run || gait == Gait::Drop)
        return -1;
    if (gait == Gait::Vault || gait == Gait::Curl)
        return 1;
    return gait == Gait::LateVault ? tuning::kJumpGraceTicks : 0;
}

/// The direction that is held: 1 is that of the move.
constexpr int steeringOf(Gait gait, Tick airborne, Unit vy)
{
    constexpr Tick kHookTicks = 12;
    if (gait == Gait::Climb && vy < 0)
        return 0;
    if (gait == Gait::Drop || gait == Gait::Curl)
        return airborne > 0 ? -1 : 1;
    return gait == Gait::Hook && airborne < kHookTicks ? -1 : 1;
}

struct SideMove {
    Gait gait;
    /// 1 is towards the side that is being sought.
    int way;
};

/// In the order in which they are tried, so that open ground is crossed with no jumps.
// clang-format off
inline constexpr std::array<SideMove, 17> kSideMoves{{
    {Gait::Run, 1}, {Gait::Leap, 1}, {Gait::Vault, 1}, {Gait::LateVault, 1}, {Gait::Climb, 1}, {Gait::Hook, 1},
    {Gait::Drop, 1}, {Gait::JumpUpright, 0}, {Gait::Run, -1}, {Gait::Leap, -1}, {Gait::Vault, -1},
    {Gait::LateVault, -1}, {Gait::Climb, -1}, {Gait::Hook, -1}, {Gait::Drop, -1}, {Gait::Curl, 1}, {Gait::Curl, -1}}};
// clang-format on

} // namespace weaver
