#include "editor/proof/reach/PlatformTiming.h"

#include "shared/sim/Cover.h"

#include <cstdlib>
#include <numeric>

namespace weaver::proof {
namespace {

constexpr std::int64_t kLongestPeriod = 30'000;
constexpr int kLongestFlight = 3000;

/// The ticks, rounded up, after which both are back where they were. It need not be a whole number.
std::optional<Tick> commonPeriodOf(const Path& one, const Path& other)
{
    constexpr std::int64_t kLargestFactor = std::int64_t{1} << 31;
    if (one.pace <= 0 || other.pace <= 0)
        return std::nullopt;
    const std::int64_t legs = std::gcd(one.leg, other.leg);
    const std::int64_t paces = std::gcd(one.pace, other.pace);
    if (std::max({one.leg / legs, other.leg / legs, one.pace, other.pace}) >= kLargestFactor)
        return std::nullopt;
    // Their round trips last as `own` to `others`.
    const std::int64_t own = one.leg / legs * (other.pace / paces);
    const std::int64_t others = other.leg / legs * (one.pace / paces);
    const std::int64_t trips = others / std::gcd(own, others);
    const std::int64_t trip = 2 * one.leg / one.pace + 1;
    if (trips > kLongestPeriod / trip)
        return std::nullopt;
    return static_cast<Tick>(trips * trip);
}

/// Where the actor's feet may touch the platform at its start. It is two steps larger: one for the tick's own
/// movement, and one because a later period may be out of step with the ticks.
Box contactZoneOf(const World& world, const Path& path, Actor actor)
{
    const Point step = longestStepOf(path);
    return widened(feetOverlapping(world, world.piece(path.piece).box.grown(1), actor),
                   {2 * step.x, 2 * step.y});
}

} // namespace

Point longestStepOf(const Path& path)
{
    const auto along = [&](Unit travel) {
        const std::int64_t whole = std::abs(travel);
        return static_cast<Unit>(std::min(whole, whole * path.pace / path.leg + 2));
    };
    return {along(path.travel.x), along(path.travel.y)};
}

bool mayMeet(const World& world, const ConfigSpace& space, const Path& from, const Path& to, Budget& budget)
{
    const Arc& arc = space.arc();
    const Box source = contactZoneOf(world, from, space.actor());
    const Box target = contactZoneOf(world, to, space.actor());
    const auto ticksAbove = [&](Unit depth) {
        return depth < -arc.rise() ? -1 : arc.graceTicks() + arc.ticksToSink(depth);
    };
    const int longest = ticksAbove(target.swept(to.travel).bottom - source.swept(from.travel).top);
    const std::optional<Tick> period = commonPeriodOf(from, to);
    if (!period || longest > kLongestFlight)
        return true;

    std::vector<Point> offsets;
    for (Tick tick = 0; tick <= *period + longest; ++tick)
        offsets.push_back(to.offsetAt(tick));
    for (Tick left = 0; left <= *period; ++left) {
        if (!budget.spend(1 + longest / 32))
            return true;
        const Box start = source.moved(from.offsetAt(left));
        for (Tick flight = 0; flight <= longest; ++flight) {
            const Box end = target.moved(offsets[static_cast<std::size_t>(left) + flight]);
            if (std::max(end.left - start.right, start.left - end.right) <= (flight + 1) * arc.run() &&
                flight <= ticksAbove(end.bottom - start.top))
                return true;
        }
    }
    return false;
}

} // namespace weaver::proof
