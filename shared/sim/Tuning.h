#pragma once

#include "shared/core/Geometry.h"
#include "shared/level/Figures.h"

#include <cstddef>

// The figures of the rules, as a tick uses them. Lengths are in units, speeds in units a tick, and
// accelerations in units a tick each tick. Replays depend on them: a change here is a new kRulesVersion.

namespace weaver {

/// The newest version. A recording states the oldest that plays its level rightly.
constexpr int kRulesVersion = 2;

namespace tuning {

constexpr Unit pixels(int count)
{
    return count * kUnitsPerPixel;
}

constexpr Unit tenthsOfATilePerSecond(int speed)
{
    return (speed * (kUnitsPerTile / kTicksPerSecond) + 5) / 10;
}

/// One actor's figures. `tuningOf` makes them from a level's, and the World holds them.
struct ActorTuning {
    /// Even, so that the feet are exactly in the middle.
    Unit width = 0;
    Unit height = 0;
    /// Never more than `width`.
    Unit run = 0;
    Unit speedingUp = 0;
    /// The slowing down with no direction held, or with the opposite one held.
    Unit slowing = 0;
    Unit speedingUpInAir = 0;
    Unit slowingInAir = 0;
    /// The speed of a take-off.
    Unit jump = 0;
    /// The fastest rise once the jump key is let go.
    Unit cutJump = 0;
    /// Gravity while the actor rises, and at all other times.
    Unit gravity = 0;
    Unit fallingGravity = 0;
    Unit fastestFall = 0;
    /// A jump still counts this long after leaving an edge, and this long before landing.
    Tick graceTicks = 0;
    /// How long a full jump takes to come back to its height. It follows from the others.
    Tick flightTicks = 0;

    Box bodyAt(Point feet) const { return Box::standingAt(feet, width, height); }
    /// How far a full jump rises.
    Unit rise() const;
    Tick riseTicks() const { return (jump - 1) / gravity; }
    /// How far a full jump at a run goes on the flat, without the grace.
    Unit jumpLength() const { return flightTicks * run; }
    /// About how far it goes while it gains or loses its whole run at that rate.
    Unit wayToChangeSpeed(Unit acceleration) const { return run * run / (2 * acceleration); }
    /// Whether letting go of the jump key makes a jump lower.
    bool cutsJumps() const { return cutJump < jump; }

    bool operator==(const ActorTuning&) const = default;
};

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

/// Converts in integers, so that every machine gets the same. The take-off is the slowest that rises
/// `jumpHeight`, so it passes that by less than a unit for each tick of the rise.
tuning::ActorTuning tuningOf(const Figures& figures, Actor actor);

/// That of a level which sets no figure.
const tuning::ActorTuning& defaultTuningOf(Actor actor);

} // namespace weaver
