// The part of ReachableSet that follows moving platforms in the fine model: who may board one, and who is
// only pushed by it.

#include "editor/proof/reach/PlatformTiming.h"
#include "editor/proof/reach/ReachableSet.h"

#include <algorithm>

namespace weaver::proof {

void ReachableSet::meetPlatforms(Actor actor, const StateSet& states, Budget& budget)
{
    const World& world = m_model->world();
    const ConfigSpace& space = m_model->space(actor);
    const Cell& cell = space.cell(states.cell);
    ActorReach& own = m_actors[indexOf(actor)];
    for (const std::uint32_t index : space.zonesOn(cell)) {
        if (space.zone(index).kind != ZoneKind::Sweep)
            continue;
        const PieceIndex platform = space.zone(index).piece;
        const std::uint32_t row = world.piece(platform).row;
        if (states.platform != kNoPlatform && states.platform != row) {
            const auto [meeting, isNew] = own.meetings.try_emplace({states.platform, row});
            if (isNew)
                meeting->second =
                    mayMeet(world, space, world.paths()[states.platform], world.paths()[row], budget);
            if (!meeting->second)
                continue;
        }

        // Below its top, a platform pushes sideways, and down if it moves that way. That gives no jump back.
        const std::size_t known = own.pending.size();
        const bool isLevel = world.paths()[row].travel.y == 0;
        const bool boards = space.hasZone(cell, platform, ZoneKind::Ride);
        if (boards && isLevel)
            leaveGround(space, states.cell, cell.box, own.pending);
        else if (boards || (!isLevel && states.phase != Phase::Falling))
            leaveAnyhow(space, states.cell, cell.box, own.pending);
        else
            pushAside(space, states, own.pending);
        own.stood[states.cell] |= boards ? kOnAPlatform : 0;
        for (StateSet& next : std::span{own.pending}.subspan(known))
            next.platform = static_cast<std::uint16_t>(std::min<std::uint32_t>(row, kNoPlatform));
    }
}

void ReachableSet::assumeMeeting(const MissedMeeting& meeting)
{
    const World& world = m_model->world();
    m_actors[indexOf(meeting.actor)].meetings[{world.piece(meeting.from).row, world.piece(meeting.to).row}] =
        true;
}

std::vector<MissedMeeting> ReachableSet::missedMeetings() const
{
    const std::span<const Path> paths = m_model->world().paths();
    std::vector<MissedMeeting> missed;
    for (const Actor actor : m_model->world().actors())
        for (const auto& [rows, meet] : m_actors[indexOf(actor)].meetings)
            if (!meet)
                missed.push_back({actor, paths[rows.first].piece, paths[rows.second].piece});
    return missed;
}

} // namespace weaver::proof
