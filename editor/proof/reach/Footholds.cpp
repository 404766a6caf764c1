#include "editor/proof/reach/Footholds.h"

#include "shared/sim/Actors.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// Follows every jump, begun in any tick of the grace and let go in any tick of its rise.
std::vector<Unit> dipsOf(const tuning::ActorTuning& figures, const Arc& arc)
{
    std::vector<Unit> dips(static_cast<std::size_t>(arc.graceTicks() + arc.apex()) + 2, -kFarOut);
    for (Tick late = 0; late <= arc.graceTicks(); ++late) {
        for (int held = figures.cutsJumps() ? 1 : arc.apex(); held <= arc.apex(); ++held) {
            auto tick = static_cast<std::size_t>(late);
            Unit depth = arc.dropAfter(late);
            dips[tick] = std::max(dips[tick], depth);
            for (Unit vy = nextFallSpeed(figures, 0, true), ticks = 1; vy < 0;
                 vy = nextFallSpeed(figures, vy, false, ticks++ >= held)) {
                depth += vy;
                ++tick;
                dips[tick] = std::max(dips[tick], depth);
            }
        }
    }
    // A tick moves sideways first, at the height of the last, and a ceiling may cut its rise short.
    for (std::size_t tick = dips.size() - 1; tick > 0; --tick)
        dips[tick] = std::max(dips[tick], dips[tick - 1]);
    for (std::size_t tick = dips.size() - 1; tick > 0; --tick)
        dips[tick - 1] = std::max(dips[tick - 1], dips[tick]);
    return dips;
}

} // namespace

Footholds::Footholds(const World& world, const ConfigSpace& space)
    : m_space(&space),
      m_nearHeight(3 * world.tuningOf(space.actor()).height),
      m_dips(dipsOf(world.tuningOf(space.actor()), space.arc())),
      m_lowest(space.cells().size(), -kFarOut),
      m_far(m_lowest),
      m_aboveDoors(m_lowest),
      m_near(m_lowest)
{
    const auto isDoorOrShrine = [&](std::uint32_t zone) {
        const Piece& piece = world.piece(space.zone(zone).piece);
        return piece.type == EntityType::Door || piece.has(trait::kReflects);
    };
    for (CellIndex index = 0; index < space.cells().size(); ++index)
        if (std::ranges::any_of(space.zonesOn(space.cell(index)), isDoorOrShrine))
            spreadUpwards({index, space.cell(index).floorRow()}, m_aboveDoors);
}

Unit Footholds::depthAt(int ticks, bool mayJump) const
{
    const Arc& arc = m_space->arc();
    // The last tick of a fall is cut short by the landing.
    const std::int64_t fallen = arc.depthAfter(arc.apex() + std::max(0, ticks - 1)) + arc.rise();
    const auto falling =
        static_cast<Unit>(std::max<std::int64_t>(tuning::kGhostStep - fallen, -m_nearHeight));
    return mayJump && ticks < std::ssize(m_dips) ? std::max(falling, m_dips[static_cast<std::size_t>(ticks)])
                                                 : falling;
}

void Footholds::add(CellIndex cell, const Box& part, Unit ground, Budget& budget)
{
    const Arc& arc = m_space->arc();
    std::vector<Place> near;
    const auto ticksTo = [&](CellIndex index) {
        const Box& box = m_space->cell(index).box;
        const Unit way = std::max({0, box.left - part.right + 1, part.left - box.right + 1});
        return (way + arc.run() - 1) / arc.run();
    };
    // Seen from the foothold, each way leads down for a while at most, and from then on up.
    const auto maySink = [&](Place place) {
        return place.second >= part.top && ticksTo(place.first) <= arc.graceTicks() + 1;
    };
    const auto visit = [&](CellIndex index, Unit lowest, Unit highest) {
        const Cell& to = m_space->cell(index);
        const Unit row =
            std::min({lowest, to.floorRow(), ground + depthAt(ticksTo(index), ground >= part.top)});
        if (to.isSolid() || row < std::max(highest, to.box.top) || row <= m_near[index])
            return;
        if (row <= ground - m_nearHeight && !maySink({index, row})) {
            budget.spend(spreadUpwards({index, row}, m_far));
            return;
        }
        m_near[index] = row;
        m_lowest[index] = std::max(m_lowest[index], row);
        near.emplace_back(index, row);
    };

    visit(cell, kFarOut, -kFarOut);
    for (std::size_t next = 0; next < near.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
        const auto [index, row] = near[next];
        const Cell& from = m_space->cell(index);
        const Unit lowest = maySink(near[next]) ? from.floorRow() : row;
        if (from.box.bottom < kFarOut && maySink(near[next]))
            visit(index + 1, kFarOut, -kFarOut);
        if (from.box.top > -kFarOut)
            visit(index - 1, row, -kFarOut);
        m_space->forEachBeside(index, [&](CellIndex beside) { visit(beside, lowest, from.box.top); });
    }
    budget.spend(1 + std::ssize(near) / 2);
    for (const auto& [index, row] : near)
        m_near[index] = -kFarOut;
}

int Footholds::spreadUpwards(Place place, std::vector<Unit>& rows)
{
    int work = 0;
    if (rows[place.first] >= place.second)
        return work;
    for (std::vector<Place> open{place}; !open.empty();) {
        const CellIndex index = open.back().first;
        const Cell& cell = m_space->cell(index);
        const Unit row = std::min(open.back().second, cell.floorRow());
        open.pop_back();
        if (cell.isSolid() || row < cell.box.top || row <= rows[index])
            continue;
        ++work;
        rows[index] = row;
        m_lowest[index] = std::max(m_lowest[index], m_far[index]);
        if (cell.box.top > -kFarOut)
            open.emplace_back(index - 1, row);
        m_space->forEachBeside(index, [&](CellIndex beside) { open.emplace_back(beside, row); });
    }
    return work;
}

} // namespace weaver::proof
