#pragma once

#include "shared/core/Geometry.h"

#include <cstdint>

// The plain values that the simulation's State and a stored Snapshot both hold.

namespace weaver {

/// Which of the two worlds, "Normal" and "Mirror", is showing.
enum class Realm : std::uint8_t { Normal, Mirror };

enum class Facing : std::int8_t { Left = -1, Right = 1 };

constexpr int signOf(Facing facing)
{
    return facing == Facing::Left ? -1 : 1;
}

constexpr Facing facingOf(int direction)
{
    return direction < 0 ? Facing::Left : Facing::Right;
}

struct ActorState {
    /// The middle of the body's bottom edge.
    Point feet;
    std::int16_t vx = 0;
    std::int16_t vy = 0;
    Facing facing = Facing::Right;
    bool grounded = false;
    /// Ticks in which a jump still counts, after leaving an edge.
    std::uint8_t edgeGrace = 0;
    /// Ticks for which a jump pressed in the air is remembered.
    std::uint8_t jumpWait = 0;

    bool operator==(const ActorState&) const = default;
};

struct ThrowState {
    Point centre;
    Facing facing = Facing::Right;
    std::uint8_t ticksLeft = 0;

    bool inFlight() const { return ticksLeft > 0; }
    bool operator==(const ThrowState&) const = default;
};

enum class LanternMode : std::uint8_t {
    Patrol,
    Chase,  ///< It sees the active actor.
    Pursue, ///< It goes to the last place seen.
    Search, ///< It looks around there.
    Stunned,
};

struct LanternState {
    /// The x of its centre. A lantern never leaves its floor, so its y is in the World.
    Unit x = 0;
    /// Where it last saw its target, while it chases or pursues.
    Unit lastSeenX = 0;
    LanternMode mode = LanternMode::Patrol;
    Facing facing = Facing::Right;
    /// The ticks that remain of a search or a stun.
    std::uint8_t ticksLeft = 0;

    bool operator==(const LanternState&) const = default;
};

} // namespace weaver
