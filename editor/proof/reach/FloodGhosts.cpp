// The part of Flood that follows ghosts: the plates that they press, and the actors that they carry.

#include "editor/proof/reach/Flood.h"

#include <algorithm>

namespace weaver::proof {

bool Flood::followCast(Budget& budget)
{
    if (!m_haunt.mayCast())
        return false;
    std::vector<PieceIndex> shrines;
    std::ranges::copy_if(m_terrain->shrines(), std::back_inserter(shrines),
                         [&](PieceIndex shrine) { return m_touchers[shrine] != 0; });
    if (!m_haunt.addCast(m_fronts[indexOf(Actor::Light)].highest, shrines, budget))
        return false;
    // The flood holds all that can be done with the casts so far, so this one stands for the next, whenever
    // it is made. That is not so while something is left to take or unlock, which may come before it.
    if (!m_keepsOrder && choices().empty())
        m_haunt.spendCast();
    return true;
}

bool Flood::followGhosts(Budget& budget)
{
    bool found = false;
    for (const PieceIndex plate : m_haunt.plates()) {
        found = found || (m_touchers[plate] & kGhostBit) == 0;
        m_touchers[plate] |= kGhostBit;
        m_flagTouchers[m_terrain->world().piece(plate).flag] |= kGhostBit;
    }
    for (const Actor actor : m_terrain->world().actors()) {
        const auto boards = [&](const Box& range) {
            return m_terrain->space(actor).reaches(m_fronts[indexOf(actor)].highest,
                                                   feetOnGhostIn(range, actor), budget);
        };
        if (!isBorne(actor) && std::ranges::any_of(m_haunt.ranges(), boards)) {
            bear(actor);
            found = true;
        }
    }
    return found;
}

void Flood::bear(Actor actor)
{
    // A ghost goes through walls and its rider does not, so a rider may be left far from any ghost's path.
    const Space& space = m_terrain->space(actor);
    Front& front = m_fronts[indexOf(actor)];
    front.borne = true;
    for (CellIndex index = 0; index < front.highest.size(); ++index)
        if (front.highest[index] < space.lastRow())
            front.pending.push_back(borneIn(space, index));
    m_lost = m_lost || m_from.actor(actor).feet.y >= space.lastRow();
}

} // namespace weaver::proof
