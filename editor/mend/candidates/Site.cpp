#include "editor/mend/candidates/Site.h"

#include "shared/core/StableSort.h"

#include <cmath>

namespace weaver::mend {
namespace {

/// By about how much a jump from one floor misses another. It is below 0 if there is room to spare, and takes
/// no account of what is in the way.
Unit shortfallOf(const tuning::ActorTuning& figures, const Box& from, const Box& to)
{
    const Unit spareHeight = figures.rise() - (from.top - to.top);
    const Unit across = std::max({0, from.left - to.right, to.left - from.right});
    const auto fall = static_cast<Unit>(std::sqrt(2.0 * std::max(0, spareHeight) / figures.fallingGravity));
    const Unit tooFar = across - figures.run * (figures.riseTicks() + fall) - figures.width;
    return spareHeight < 0 ? std::max(0, tooFar) - 2 * spareHeight : std::max(tooFar, -2 * spareHeight);
}

/// A miss by the ablest actor counts most, and a jump with little to spare for the weakest counts a little.
Score doubtOfJump(const World& world, const Box& from, const Box& to)
{
    Unit least = std::numeric_limits<Unit>::max();
    Unit most = std::numeric_limits<Unit>::min();
    for (const Actor actor : world.actors()) {
        const Unit shortfall = shortfallOf(world.tuningOf(actor), from, to);
        least = std::min(least, shortfall);
        most = std::max(most, shortfall);
    }
    return (least > 0 ? 120 + scoreOf(least, 80) : 0) + scoreOf(std::clamp(most + kTile, 0, 2 * kTile), 40);
}

Score doubtOfGround(const World& world, const Site::Miss& miss, std::span<const Box> footholds,
                    const std::optional<Box>& was, const Box& now)
{
    const auto carried = [&](Point place) {
        return was && std::abs(was->top - place.y) < kTile / 2 && isWithin(1, *was, boxAt(place));
    };
    Score onto = carried(miss.from) && was->top == now.top && was->sharesColumns(now)
                     ? 0
                     : doubtOfJump(world, boxAt(miss.from), now);
    for (const Box& floor : footholds)
        if (!was || floor.top != was->top || !floor.sharesColumns(*was))
            onto = std::min(onto, doubtOfJump(world, floor, now));
    const Score doubt = onto + (carried(miss.to) ? 0 : doubtOfJump(world, now, boxAt(miss.to)));
    // The jump may fail for what hangs in its way.
    const Box flight = boxAt(miss.from).united(boxAt(miss.to)).grown(kTile).swept({0, -3 * kTile});
    const bool clears = was && was->top < std::min(miss.from.y, miss.to.y) &&
                        sharedArea(now, flight) < sharedArea(*was, flight);
    return std::min(doubt, clears ? 100 : 400);
}

} // namespace

void Site::suspect(const Subject& subject, const std::string& id, Score doubt)
{
    constexpr std::size_t kMostOpeners = 6;
    const Entity* piece = subject.world().level().find(id);
    if (piece == nullptr || specOf(piece->type).isActor || !suspects.insert(id).second)
        return;
    // Most of a long floor is far from the fault.
    if (!isFixedGround(piece->type) || piece->rect.w + piece->rect.h < 10)
        foci.push_back({extentOf(*piece), doubt});
    if (!isAnyDoor(piece->type))
        return;
    const auto opensIt = [&](const Entity& other) {
        return opensDoors(other.type) && areLinked(*piece, other);
    };
    for (const Entity* opener : subject.nearest(piece->rect.box(), kMostOpeners, opensIt))
        suspect(subject, opener->id, doubt);
}

void Site::add(const Subject& subject, const Blocker& blocker)
{
    using enum BlockerKind;
    const Box both = boxAt(blocker.from).united(boxAt(blocker.to));
    if (blocker.kind == Gap || blocker.kind == Height || blocker.kind == Timing || blocker.kind == Hazard)
        miss = {blocker.from, blocker.to};
    if (miss || blocker.kind == Fall)
        foci.push_back({both.swept({0, -2 * kTile})});
    else
        foci.insert(foci.end(), {{boxAt(blocker.from).grown(kTile)}, {boxAt(blocker.to).grown(kTile)}});
    for (Score doubt = 0; const std::string& id : blocker.entities)
        suspect(subject, id, std::exchange(doubt, 150));
}

void Site::add(const Subject& subject, const Furthest& furthest)
{
    foci.push_back({boxAt(furthest.place).grown(2 * kTile), 50});
    for (const auto* ids : {&furthest.unpassed, &furthest.unopened, &furthest.unreached})
        for (std::size_t at = 0; at < std::min<std::size_t>(ids->size(), 3); ++at)
            suspect(subject, (*ids)[at], 50 + 60 * static_cast<Score>(at));
}

void Site::addMissesTowards(const Subject& subject, const Box& target)
{
    constexpr std::size_t kMost = 2;
    constexpr std::size_t kMostFloors = 200;
    std::array<std::vector<Box>, 2> floors;
    for (const Surface& floor : subject.reach().surfaces)
        if (floor.right - floor.left > kTile && floor.y > subject.world().bounds().top)
            floors[std::ranges::count(floor.reachedBy, true) > 0 ? 1 : 0].push_back(
                {floor.left, floor.y, floor.right, floor.y});
    for (std::vector<Box>& some : floors) {
        stableSort(some, {}, [&](const Box& floor) { return gapBetween(floor, target); });
        some.resize(std::min(some.size(), kMostFloors));
    }
    const auto& [unreached, reached] = floors;
    if (reached.empty())
        return;
    const tuning::ActorTuning& figures = subject.world().tuningOf(subject.world().actors().front());
    for (const Box& to : unreached) {
        const Box from =
            std::ranges::min(reached, {}, [&](const Box& floor) { return shortfallOf(figures, floor, to); });
        // With no shortfall it is a wall or a door that is in the way.
        if (const Unit shortfall = shortfallOf(figures, from, to); shortfall <= 0 || shortfall > 8 * kTile)
            continue;
        const Unit takeOff = std::clamp(to.centre().x, from.left, from.right);
        const Miss found{{takeOff, from.top}, {std::clamp(takeOff, to.left, to.right), to.top}};
        if (miss && isWithin(2, boxAt(miss->from), from) && isWithin(2, boxAt(miss->to), to))
            return;
        otherMisses.push_back(found);
        foci.push_back({boxAt(found.from).united(boxAt(found.to)).swept({0, -2 * kTile}), 60});
        if (otherMisses.size() == kMost)
            return;
    }
}

Score Site::doubtOf(const Box& place) const
{
    Score least = 600;
    for (const Focus& focus : foci)
        least = std::min(least, focus.doubt + scoreOf(gapBetween(place, focus.place), 45));
    return least;
}

Score Site::doubtOfLanding(const Subject& subject, const std::optional<Box>& was, const Box& now) const
{
    // A ghost adds to a jump in ways that no estimate follows.
    if (!miss || subject.holds(Actor::Light))
        return 0;
    Score least = doubtOfGround(subject.world(), *miss, footholds, was, now);
    for (const Miss& other : otherMisses)
        least = std::min(least, doubtOfGround(subject.world(), other, footholds, was, now));
    return least;
}

} // namespace weaver::mend
