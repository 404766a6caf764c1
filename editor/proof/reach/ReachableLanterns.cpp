// The part of ReachableSet that keeps an actor on its own side of a lantern, in the fine model.
//
// An actor that cannot swap or throw is hurt by every touch, unless it is blinking. Neither it nor a lantern
// moves by the width of both in a tick. So while it stays in the lantern's rows it stays on one side, and it
// gets to the other only by coming into those rows there, or from a respawn close by. The lantern
// keeps to its patrol until it may see the actor beyond an end of that.

#include "editor/proof/reach/ReachableSet.h"

#include <algorithm>
#include <cstdlib>

namespace weaver::proof {
namespace {

// Two bits each, for the left side and the right: the sides of a lantern on patrol, those of one anywhere in
// its range, and those that have grown because the lantern has been lured away from them.
constexpr unsigned kLeftSide = 1;
constexpr unsigned kRightSide = 2;
constexpr unsigned kInRange = 2;
constexpr unsigned kGrown = 4;
/// Both sides, and the lantern's own place.
constexpr std::uint8_t kThrough = 0xff;

/// The sides of the lantern on which an actor in that cell may be. Those zones are in the bits' order.
std::uint8_t sidesIn(const ConfigSpace& space, const Cell& cell, PieceIndex lantern)
{
    unsigned sides = 0;
    for (const std::uint32_t index : space.zonesOn(cell)) {
        const Zone& zone = space.zone(index);
        if (zone.piece == lantern && zone.kind >= ZoneKind::LeftOfPatrol &&
            zone.kind <= ZoneKind::RightOfRange)
            sides |= 1U << (static_cast<unsigned>(zone.kind) - static_cast<unsigned>(ZoneKind::LeftOfPatrol));
    }
    return static_cast<std::uint8_t>(sides);
}

/// Those of `sides` that count, given what is `known` of the lantern.
unsigned countedOf(unsigned sides, unsigned known)
{
    return (sides | (sides >> kInRange & known >> kGrown)) & (kLeftSide | kRightSide);
}

template <class Visit>
void forEachGuardOf(const ConfigSpace& space, const Cell& cell, Visit visit)
{
    for (const std::uint32_t index : cell.guarded ? space.zonesOn(cell) : std::span<const std::uint32_t>{})
        if (space.zone(index).kind == ZoneKind::Guarded)
            visit(space.zone(index).piece);
}

} // namespace

void ReachableSet::placeAmongLanterns(Actor actor, Point feet, const State* state)
{
    const World& world = m_model->world();
    const ConfigSpace& space = m_model->space(actor);
    if (space.guards().empty())
        return;
    const tuning::ActorTuning& figures = world.tuningOf(actor);
    const std::int64_t blink = state != nullptr ? state->blinkTicks : tuning::kBlinkTicks;
    const auto run = static_cast<Unit>((blink + 1) * figures.run);
    // A platform may take it further than it runs.
    const bool isHelped =
        blink > 0 && isSwept(world, {feet.x - run, -kFarOut / 2, feet.x + run + 1, kFarOut / 2}, actor);
    const Unit touch = (figures.width + tuning::kLanternWidth) / 2;

    for (const std::uint32_t index : space.guards()) {
        const Zone& band = space.zone(index);
        const std::uint32_t row = world.piece(band.piece).row;
        const Unit x = state != nullptr ? state->lanterns[row].x : world.lanterns()[row].home.x;
        const bool mayBeHarmless =
            state != nullptr && (state->active != actor || state->shadowThrow.inFlight() ||
                                 state->lanterns[row].mode != LanternMode::Patrol);
        const bool mayMeetBlinking =
            std::abs(feet.x - x) < run + touch + (blink + 1) * tuning::kLanternChaseSpeed &&
            feet.x + run >= band.box.left && feet.x - run < band.box.right;
        if (x != world.lanterns()[row].home.x)
            m_lanternSides[row] |= (kLeftSide | kRightSide) << kGrown;
        if (mayBeHarmless || isHelped || mayMeetBlinking)
            m_lanternSides[row] = kThrough;
        else if (band.box.sharesColumns(pointAt(feet)))
            m_lanternSides[row] |= feet.x < x ? kLeftSide : kRightSide;
    }
}

void ReachableSet::rideAmongLanterns()
{
    if (!m_damage && m_from.blinkTicks == 0)
        return;
    std::ranges::fill(m_lanternSides, kThrough);
    m_hasNews = true;
}

void ReachableSet::lureLantern(const Zone& zone)
{
    const unsigned side = zone.kind == ZoneKind::LuresRight ? kLeftSide : kRightSide;
    m_lanternSides[m_model->world().piece(zone.piece).row] |= side << kGrown;
    m_hasNews = true;
}

void ReachableSet::comeAmongLanterns(Actor actor, const Cell& cell, const Cell* from)
{
    const ConfigSpace& space = m_model->space(actor);
    forEachGuardOf(space, cell, [&](PieceIndex lantern) {
        if (from != nullptr && space.hasZone(*from, lantern, ZoneKind::Guarded))
            return;
        std::uint8_t& sides = m_lanternSides[m_model->world().piece(lantern).row];
        const std::uint8_t before = sides;
        sides |= sidesIn(space, cell, lantern);
        m_hasNews = m_hasNews || sides != before;
    });
}

PieceIndex ReachableSet::lanternBarring(Actor actor, CellIndex index) const
{
    const ConfigSpace& space = m_model->space(actor);
    const Cell& cell = space.cell(index);
    PieceIndex barring = kNoPiece;
    // A ghost may carry its rider through a lantern between two ticks.
    if (mayBeCarried(actor) || (m_ghostFloors && !isEmpty(m_ghostFloors->bearingIn(actor, index))))
        return barring;
    forEachGuardOf(space, cell, [&](PieceIndex lantern) {
        const std::uint8_t sides = m_lanternSides[m_model->world().piece(lantern).row];
        if (sides != kThrough &&
            (countedOf(sides, sides) & countedOf(sidesIn(space, cell, lantern), sides)) == 0)
            barring = std::min(barring, lantern);
    });
    return barring;
}

std::vector<LanternInTheWay> ReachableSet::lanternsInTheWay() const
{
    std::vector<LanternInTheWay> lanterns;
    for (const Actor actor : m_model->world().actors())
        for (const StateSet& states : m_actors[indexOf(actor)].waiting)
            if (const PieceIndex lantern = lanternBarring(actor, states.cell);
                lantern != kNoPiece && std::ranges::count(lanterns, lantern, &LanternInTheWay::lantern) == 0)
                lanterns.push_back({actor, lantern});
    return lanterns;
}

void ReachableSet::ignoreLantern(PieceIndex lantern)
{
    m_lanternSides[m_model->world().piece(lantern).row] = kThrough;
}

} // namespace weaver::proof
