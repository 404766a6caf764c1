#include "editor/proof/heuristics/NavGraph.h"

#include "shared/sim/Damage.h"

#include <algorithm>

namespace weaver::proof {

WaypointIndex NavGraph::waypointUnder(Point feet) const
{
    for (CellIndex index = m_space->cellAt(feet);; ++index) {
        const Cell& cell = m_space->cell(index);
        const bool onFloor = m_floors[index] != kNoWaypoint && feet.y == cell.floorRow();
        if (m_rides[index] != kNoWaypoint && !onFloor && feet.y < waypoint(m_rides[index]).box.bottom)
            return m_rides[index];
        if (m_floors[index] != kNoWaypoint || cell.wall || cell.box.bottom == kFarOut)
            return m_floors[index];
    }
}

WaypointIndex NavGraph::waypointOfRespawn(PieceIndex checkpoint) const
{
    Point feet = respawnPoint(*m_world, m_space->actor(), checkpoint);
    if (const Cell& cell = m_space->cell(m_space->cellAt(feet)); cell.wall)
        feet.y = cell.box.top - 1;
    return waypointUnder(feet);
}

int NavGraph::ticksBetween(Point feet, const Waypoint& to) const
{
    if (to.kind == WaypointKind::Harm)
        return 0;
    const Point goal = to.kind != WaypointKind::Firing ? to.aim
                                                       : Point{std::clamp(feet.x, to.box.left, to.box.right),
                                                               std::clamp(feet.y, to.box.top, to.box.bottom)};
    return (std::abs(goal.x - feet.x) + std::abs(goal.y - feet.y)) / m_space->arc().run();
}

void NavGraph::numberComponents(std::uint32_t Waypoint::* number, bool throughDoors)
{
    // Kosaraju's strongly connected components, with stacks of its own so that no level is too deep.
    std::vector<WaypointIndex> finished;
    std::vector<bool> seen(m_waypoints.size());
    std::vector<std::pair<WaypointIndex, std::size_t>> path;
    const auto visit = [&](WaypointIndex index) {
        if (!seen[index])
            path.emplace_back(index, 0);
        seen[index] = true;
    };
    for (WaypointIndex root = 0; root < m_waypoints.size(); ++root) {
        for (visit(root); !path.empty();) {
            const std::vector<NavLink>& links = m_waypoints[path.back().first].links;
            if (const std::size_t next = path.back().second++; next == links.size()) {
                finished.push_back(path.back().first);
                path.pop_back();
            } else if (throughDoors || links[next].doors.empty()) {
                visit(links[next].to);
            }
        }
    }

    std::uint32_t component = 0;
    for (; !finished.empty(); finished.pop_back()) {
        ++component;
        for (std::vector<WaypointIndex> open{finished.back()}; !open.empty();) {
            Waypoint& member = m_waypoints[open.back()];
            open.pop_back();
            if (member.*number != 0)
                continue;
            member.*number = component;
            for (const auto& [from, link] : member.incoming)
                if (throughDoors || m_waypoints[from].links[link].doors.empty())
                    open.push_back(from);
        }
    }
}

} // namespace weaver::proof
