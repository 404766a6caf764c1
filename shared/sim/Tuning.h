#pragma once

#include "shared/core/Units.h"
#include "shared/level/Actor.h"

#include <array>
#include <cstddef>
#include <cstdint>

// Every figure of the rules, once. Lengths are in units, speeds in units a tick, and accelerations in units a
// tick each tick. Replays depend on them: a change here is a new kRulesVersion.

namespace weaver {

/// The newest version. A recording states the oldest that plays its level rightly.
constexpr int kRulesVersion = 2;

namespace tuning {

constexpr Unit pixels(int count)
{
    return count * kUnitsPerPixel;
}

constexpr Unit pixelsPerSecond(int speed)
{
    return pixels(speed) / kTicksPerSecond;
}

constexpr Unit pixelsPerSecondSquared(int acceleration)
{
    return pixels(acceleration) / (kTicksPerSecond * kTicksPerSecond);
}

constexpr Unit tenthsOfATilePerSecond(int speed)
{
    return (speed * (kUnitsPerTile / kTicksPerSecond) + 5) / 10;
}

struct ActorTuning {
    Unit width = pixels(10);
    Unit height = pixels(15);
    Unit run = 0;
    Unit speedingUp = pixelsPerSecondSquared(1200);
    /// The slowing down with no direction held, or with the opposite one held.
    Unit slowing = pixelsPerSecondSquared(1800);
    Unit speedingUpInAir = speedingUp;
    Unit slowingInAir = slowing;
    Unit jump = 0;
    /// The fastest rise once the jump key is let go.
    Unit cutJump = jump;
    /// Gravity while the actor rises, and at all other times.
    Unit gravity = pixelsPerSecondSquared(520);
    Unit fallingGravity = gravity;
    Unit fastestFall = pixelsPerSecond(380);
    /// Passes Shadow Walls, sets switches and throws.
    bool isShadow = false;
};

inline constexpr std::array<ActorTuning, kActorCount> kActors{{
    {.run = tenthsOfATilePerSecond(75), .jump = tenthsOfATilePerSecond(145)},
    {.run = tenthsOfATilePerSecond(88), .jump = tenthsOfATilePerSecond(140), .isShadow = true},
    {.height = pixels(12),
     .run = pixelsPerSecond(100),
     .speedingUp = pixelsPerSecondSquared(900),
     .slowing = pixelsPerSecondSquared(1100),
     .speedingUpInAir = pixelsPerSecondSquared(600),
     .slowingInAir = pixelsPerSecondSquared(350),
     .jump = pixelsPerSecond(310),
     .cutJump = pixelsPerSecond(110),
     .gravity = pixelsPerSecondSquared(900),
     .fallingGravity = pixelsPerSecondSquared(1500),
     .fastestFall = pixelsPerSecond(280)},
}};

constexpr const ActorTuning& of(Actor actor)
{
    return kActors[indexOf(actor)];
}

/// A jump still counts this long after leaving an edge, and this long before landing.
constexpr Tick kJumpGraceTicks = 6;
/// After damage, lanterns do not hurt for this long.
constexpr Tick kBlinkTicks = 90;

constexpr Unit kThrowSize = pixels(6);
constexpr Unit kThrowSpeed = tenthsOfATilePerSecond(160);
constexpr Tick kThrowTicks = 84;

constexpr Unit kLanternWidth = pixels(12);
constexpr Unit kLanternHeight = pixels(15);
constexpr Unit kLanternPatrolSpeed = tenthsOfATilePerSecond(20);
constexpr Unit kLanternChaseSpeed = tenthsOfATilePerSecond(45);
constexpr Tick kLanternSearchTicks = 120;
constexpr Tick kLanternStunTicks = 120;
/// The Mirror World divides a lantern's vision and speeds by this.
constexpr int kLanternMirrorDivisor = 2;

constexpr Tick kMemoryTicks = 180;
constexpr std::size_t kMostGhosts = 2;
constexpr Tick kGhostStandTicks = 240;
constexpr Tick kGhostFadeTicks = 30;
/// Feet this far below a ghost's top still land on it.
constexpr Unit kGhostStep = pixels(3) / 2;

constexpr Tick kCrumbleBreakTicks = 30;
/// Counted from the break.
constexpr Tick kCrumbleRegrowTicks = 180;

constexpr Unit kPlateHeight = pixels(4);
constexpr Unit kPlateInset = pixels(1);
constexpr Unit kSpikesInset = pixels(2);

} // namespace tuning
} // namespace weaver
