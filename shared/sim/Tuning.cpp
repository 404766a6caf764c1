#include "shared/sim/Tuning.h"

#include "shared/sim/Actors.h"

namespace weaver {
namespace {

constexpr Unit dividedToNearest(Unit value, Unit divisor)
{
    return (value + divisor / 2) / divisor;
}

/// How far a jump of that speed rises. Gravity acts in its first tick too.
constexpr std::int64_t riseOfJump(Unit jump, Unit gravity)
{
    const std::int64_t ticks = (jump - 1) / gravity;
    return ticks * jump - gravity * ticks * (ticks + 1) / 2;
}

/// The least speed whose jump rises that far.
Unit jumpThatRises(Unit height, Unit gravity)
{
    Unit tooSlow = gravity;
    Unit enough = height + gravity;
    while (enough - tooSlow > 1) {
        const Unit middle = (tooSlow + enough) / 2;
        (riseOfJump(middle, gravity) >= height ? enough : tooSlow) = middle;
    }
    return enough;
}

} // namespace

Unit tuning::ActorTuning::rise() const
{
    return static_cast<Unit>(riseOfJump(jump, gravity));
}

tuning::ActorTuning tuningOf(const Figures& figures, Actor actor)
{
    const auto units = [&](Figure figure) { return toUnits(figures.value(actor, figure)); };
    const auto speed = [&](Figure figure) { return dividedToNearest(units(figure), kTicksPerSecond); };
    const auto acceleration = [&](Figure figure) {
        return dividedToNearest(units(figure), kTicksPerSecond * kTicksPerSecond);
    };
    const Unit gravity = acceleration(Figure::GravityRising);
    const Unit jump = jumpThatRises(units(Figure::JumpHeight), gravity);
    tuning::ActorTuning made{
        .width = units(Figure::Width) / 2 * 2,
        .height = units(Figure::Height),
        .run = speed(Figure::Run),
        .speedingUp = acceleration(Figure::SpeedingUp),
        .slowing = acceleration(Figure::Slowing),
        .speedingUpInAir = acceleration(Figure::SpeedingUpInAir),
        .slowingInAir = acceleration(Figure::SlowingInAir),
        .jump = jump,
        .cutJump = dividedToNearest(jump * (kUnitsPerTile - units(Figure::JumpCut)), kUnitsPerTile),
        .gravity = gravity,
        .fallingGravity = acceleration(Figure::GravityFalling),
        .fastestFall = speed(Figure::FastestFall),
        .graceTicks = units(Figure::GraceTicks) / kUnitsPerTile};
    for (Unit vy = 0, depth = 0; made.flightTicks == 0 || depth < 0; depth += vy)
        vy = nextFallSpeed(made, vy, made.flightTicks++ == 0);
    return made;
}

const tuning::ActorTuning& defaultTuningOf(Actor actor)
{
    static const std::array defaults{tuningOf({}, Actor::Aria), tuningOf({}, Actor::Shadow),
                                     tuningOf({}, Actor::Light)};
    return defaults[indexOf(actor)];
}

} // namespace weaver
