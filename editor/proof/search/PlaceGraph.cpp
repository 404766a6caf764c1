#include "editor/proof/search/PlaceGraph.h"

#include "shared/sim/Damage.h"

#include <algorithm>

namespace weaver::proof {

PlaceIndex PlaceGraph::placeUnder(Point feet) const
{
    for (CellIndex index = m_space->cellAt(feet);; ++index) {
        const Cell& cell = m_space->cell(index);
        const bool onFloor = m_floors[index] != kNoPlace && feet.y == cell.floorRow();
        if (m_rides[index] != kNoPlace && !onFloor && feet.y < place(m_rides[index]).box.bottom)
            return m_rides[index];
        if (m_floors[index] != kNoPlace || cell.wall || cell.box.bottom == kFarOut)
            return m_floors[index];
    }
}

PlaceIndex PlaceGraph::placeOfRespawn(PieceIndex checkpoint) const
{
    Point feet = respawnPoint(*m_world, m_space->actor(), checkpoint);
    if (const Cell& cell = m_space->cell(m_space->cellAt(feet)); cell.wall)
        feet.y = cell.box.top - 1;
    return placeUnder(feet);
}

int PlaceGraph::ticksBetween(Point feet, const Place& to) const
{
    if (to.kind == PlaceKind::Harm)
        return 0;
    const Point goal = to.kind != PlaceKind::Firing ? to.aim
                                                    : Point{std::clamp(feet.x, to.box.left, to.box.right),
                                                            std::clamp(feet.y, to.box.top, to.box.bottom)};
    return (std::abs(goal.x - feet.x) + std::abs(goal.y - feet.y)) / m_space->arc().run();
}

void PlaceGraph::numberComponents(std::uint32_t Place::* number, bool throughDoors)
{
    // Kosaraju's strongly connected components, with stacks of its own so that no level is too deep.
    std::vector<PlaceIndex> finished;
    std::vector<bool> seen(m_places.size());
    std::vector<std::pair<PlaceIndex, std::size_t>> path;
    const auto visit = [&](PlaceIndex index) {
        if (!seen[index])
            path.emplace_back(index, 0);
        seen[index] = true;
    };
    for (PlaceIndex root = 0; root < m_places.size(); ++root) {
        for (visit(root); !path.empty();) {
            const std::vector<Link>& links = m_places[path.back().first].links;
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
        for (std::vector<PlaceIndex> open{finished.back()}; !open.empty();) {
            Place& member = m_places[open.back()];
            open.pop_back();
            if (member.*number != 0)
                continue;
            member.*number = component;
            for (const auto& [from, link] : member.ways)
                if (throughDoors || m_places[from].links[link].doors.empty())
                    open.push_back(from);
        }
    }
}

} // namespace weaver::proof
