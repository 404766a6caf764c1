// The part of ReachableSet that follows ghosts: the plates that they press, and the actors that they carry.

#include "editor/proof/reach/ReachableSet.h"

#include <algorithm>

namespace weaver::proof {

bool ReachableSet::followCast(Budget& budget)
{
    if (!m_ghostReach.mayCast())
        return false;
    std::vector<PieceIndex> shrines;
    std::ranges::copy_if(m_model->shrines(), std::back_inserter(shrines),
                         [&](PieceIndex shrine) { return m_touchers[shrine] != 0; });
    if (!m_ghostReach.addCast(m_actors[indexOf(Actor::Light)].highest, shrines, budget))
        return false;
    // The set holds all that can be done with the casts so far, so this one stands for the next, whenever
    // it is made. That is not so while something is left to take or unlock, which may come before it.
    if (!m_keepsOrder && keyChoices().empty())
        m_ghostReach.spendCast();
    return true;
}

bool ReachableSet::followGhosts(Budget& budget)
{
    bool found = false;
    for (const PieceIndex plate : m_ghostReach.plates()) {
        found = found || (m_touchers[plate] & kGhostBit) == 0;
        m_touchers[plate] |= kGhostBit;
        m_flagTouchers[m_model->world().piece(plate).flag] |= kGhostBit;
    }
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

void ReachableSet::markCarried(Actor actor)
{
    // A ghost goes through walls and its rider does not, so a rider may be left far from any ghost's path.
    const ConfigSpace& space = m_model->space(actor);
    ActorReach& own = m_actors[indexOf(actor)];
    own.carried = true;
    for (CellIndex index = 0; index < own.highest.size(); ++index)
        if (own.highest[index] < space.lastRow())
            own.pending.push_back(carriedIn(space, index));
    m_inconclusive = m_inconclusive || m_from.actor(actor).feet.y >= space.lastRow();
}

} // namespace weaver::proof
