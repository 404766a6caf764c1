// The part of ReachableSet that follows ghosts: the plates that they press, and the actors that they carry.

#include "editor/proof/reach/ReachableSet.h"

#include <algorithm>

namespace weaver::proof {

bool ReachableSet::followCast(Budget& budget)
{
    if (!m_ghostReach.mayCast() || !m_ghostReach.addCast(m_actors[indexOf(Actor::Light)].highest,
                                                         std::exchange(m_unremembered, {}), budget))
        return false;
    // The set holds all that can be done with the casts so far, so this one stands for the next, whenever
    // it is made. That is not so while something is left to take or unlock, which may come before it.
    if (!m_keepsOrder && keyChoices().empty())
        m_ghostReach.spendCast();
    return true;
}

bool ReachableSet::followGhosts(Budget& budget)
{
    if (m_ghostFloors && m_actors[indexOf(Actor::Light)].mayBePushed) {
        m_ghostFloors.reset();
        for (ActorReach& own : m_actors)
            own.rides = false;
    }
    if (m_ghostFloors)
        return followGhostFloors(budget);
    bool found = m_platesSeen < m_ghostReach.plates().size();
    for (; m_platesSeen < m_ghostReach.plates().size(); ++m_platesSeen)
        touch(m_ghostReach.plates()[m_platesSeen], kGhostBit);
    for (const Actor actor : m_model->world().actors()) {
        const auto boards = [&](const Box& range) {
            return m_model->space(actor).reaches(m_actors[indexOf(actor)].highest,
                                                 feetOnGhostIn(m_model->world(), range, actor), budget);
        };
        if (!mayBeCarried(actor) && std::ranges::any_of(m_ghostReach.ranges(), boards)) {
            markCarried(actor);
            found = true;
        }
    }
    return found;
}

void ReachableSet::markRider(Actor actor)
{
    if (!std::exchange(m_actors[indexOf(actor)].rides, true) && actor == m_from.active)
        rideAmongLanterns();
}

void ReachableSet::markCarried(Actor actor)
{
    // A ghost goes through walls and its rider does not, so a rider may be left far from any ghost's path.
    const ConfigSpace& space = m_model->space(actor);
    ActorReach& own = m_actors[indexOf(actor)];
    markRider(actor);
    reviewEveryChannel();
    for (CellIndex index = 0; index < own.highest.size(); ++index)
        if (own.highest[index] < space.lastRow())
            own.pending.push_back(carriedIn(space, index));
    m_inconclusive = m_inconclusive || m_from.actor(actor).feet.y >= space.lastRow();
}

bool ReachableSet::followGhostFloors(Budget& budget)
{
    const World& world = m_model->world();
    for (const Actor actor : world.actors())
        for (CellIndex cell = 0; mayRideGhosts(actor) && cell < m_model->space(actor).cells().size(); ++cell)
            if (!isEmpty(m_actors[indexOf(actor)].ridden[cell]))
                rideIntoSpikes(actor, cell, budget);

    bool found = m_ghostFloors->update(m_ghostReach, budget);
    for (const Actor actor : world.actors()) {
        const ActorReach& own = m_actors[indexOf(actor)];
        for (CellIndex cell = 0; cell < own.highest.size(); ++cell)
            boardGhosts(actor, cell, budget);
        found = found || !own.pending.empty();
        budget.spend(std::ssize(own.highest) / 4);
    }
    for (const PieceIndex plate : m_ghostReach.plates())
        if ((m_touchers[plate] & kGhostBit) == 0 && m_ghostFloors->mayPress(plate, m_ghostReach, budget))
            touch(plate, kGhostBit);
    reviewEveryChannel();
    return found;
}

void ReachableSet::boardGhosts(Actor actor, CellIndex cell, Budget& budget)
{
    const ConfigSpace& space = m_model->space(actor);
    ActorReach& own = m_actors[indexOf(actor)];
    if (own.highest[cell] == kFarOut || space.cell(cell).deadly)
        return;
    const Box part = m_ghostFloors->bearingIn(actor, cell);
    // The part may stay the same while the lowest top in it sinks.
    const Box ride{part.left, part.top, part.right,
                   m_ghostFloors->groundIn(actor, cell) + tuning::kGhostStep + 1};
    if (isEmpty(part) || own.highest[cell] >= part.bottom || std::exchange(own.ridden[cell], ride) == ride)
        return;
    m_ghostFloors->noteRide(actor, cell, part, budget);
    // What follows from here covers the ride too, since a jump or a fall gets into each cell around.
    markRider(actor);
    comeAmongLanterns(actor, space.cell(cell), nullptr);
    leaveAnyhow(space, cell, part, own.pending);
}

/// Spikes hurt only where a tick ends, so a ghost may carry its rider into them, as far as it goes in a tick.
void ReachableSet::rideIntoSpikes(Actor actor, CellIndex origin, Budget& budget)
{
    const ConfigSpace& space = m_model->space(actor);
    const Box start = m_ghostFloors->bearingIn(actor, origin);
    std::vector<CellIndex> cells;
    const auto visit = [&](CellIndex cell) {
        if (!space.cell(cell).deadly || !isPassable(actor, space.cell(cell)))
            return;
        const Box bearing = m_ghostFloors->bearingIn(actor, cell);
        const Box part = intersection(bearing, widened(start, m_ghostFloors->carryAt(bearing.top)));
        if (isEmpty(bearing) || isEmpty(part) || std::ranges::count(cells, cell) != 0)
            return;
        cells.push_back(cell);
        m_ghostFloors->noteRide(actor, cell, part, budget);
        escapeSpikes(actor, part);
    };
    for (std::size_t next = 0; next <= cells.size() && !budget.exhausted(); ++next) {
        const CellIndex cell = next == 0 ? origin : cells[next - 1];
        if (space.cell(cell).box.top > -kFarOut)
            visit(cell - 1);
        if (space.cell(cell).box.bottom < kFarOut)
            visit(cell + 1);
        space.forEachBeside(cell, visit);
        budget.spend(std::ssize(cells) / 16);
    }
}

/// Follows the actor's own move in the tick in which it was carried there.
void ReachableSet::escapeSpikes(Actor actor, const Box& carriedTo)
{
    const ConfigSpace& space = m_model->space(actor);
    const tuning::ActorTuning& figures = m_model->world().tuningOf(actor);
    ActorReach& own = m_actors[indexOf(actor)];
    const Box moved =
        widened(carriedTo, {figures.run, std::max({figures.jump, figures.fastestFall, tuning::kGhostStep})});
    space.forEachIn(moved, [&](CellIndex index) {
        const Cell& cell = space.cell(index);
        if (!isPassable(actor, cell))
            return;
        const Box part = intersection(moved, cell.box);
        const auto [known, isNew] = own.escapes.try_emplace(index, part);
        if (!isNew && known->second.united(part) == known->second)
            return;
        known->second = known->second.united(part);
        m_hasNews = true;
        comeAmongLanterns(actor, cell, nullptr);
        if (cell.deadly)
            enter(actor, index, part.top);
        else
            leaveAnyhow(space, index, known->second, own.pending);
    });
}

std::vector<UnheldPlate> ReachableSet::unheldPlates() const
{
    std::vector<UnheldPlate> plates;
    for (const PieceIndex plate : m_ghostReach.plates()) {
        if (!m_ghostFloors || (m_touchers[plate] & kGhostBit) != 0)
            continue;
        const auto [needed, possible] =
            m_ghostFloors->shortfallFrom(plate, m_ghostReach).value_or(std::pair{0, 0});
        plates.push_back({plate, needed, possible});
    }
    return plates;
}

} // namespace weaver::proof
