#include "editor/proof/reach/StateSet.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// The set at a later time, when it has spread sideways within its cell.
StateSet later(StateSet states, const Box& cell, Unit time)
{
    const Unit wait = std::max(0, time - states.time);
    states.left = std::max(cell.left, states.left - wait);
    states.right = std::min(cell.right - 1, states.right + wait);
    states.time += wait;
    return states;
}

/// Calls `visit(entering, top, bottom)` for each cell beside its own that is no wall. `entering` is the
/// states at its first column and its earliest time there, and the rows are those that the two cells share.
template <class Visit>
void forEachWayAside(const ConfigSpace& space, const StateSet& states, Visit visit)
{
    const Cell& from = space.cell(states.cell);
    const auto side = [&](CellIndex index, Unit x, Unit distance) {
        if (index == kNoCell)
            return;
        for (;; ++index) {
            const Cell& to = space.cell(index);
            if (!to.wall)
                visit(StateSet{index, x, x, states.time + distance, states.high, states.low, states.phase},
                      std::max(from.box.top, to.box.top), std::min(from.box.bottom, to.box.bottom));
            if (to.box.bottom >= from.box.bottom)
                return;
        }
    };
    side(from.left, from.box.left - 1, states.left - from.box.left + 1);
    side(from.right, from.box.right, from.box.right - states.right);
}

bool opensBelow(const ConfigSpace& space, CellIndex index)
{
    const Cell& cell = space.cell(index);
    return !cell.sealed && cell.box.bottom < kFarOut && !space.cell(index + 1).wall;
}

/// The whole ticks that a falling set has fallen. A tick moves sideways first, at the height of the last.
int ticksFallen(const Arc& arc, Unit time)
{
    return std::max(arc.apex(), (time - 1) / arc.run());
}

void followRising(const ConfigSpace& space, const StateSet& states, StateSets& out)
{
    const Arc& arc = space.arc();
    const Cell& cell = space.cell(states.cell);
    // When even the lowest and shortest jump has risen past that row, or has stopped rising.
    const auto timePast = [&](Unit row) { return arc.lastTickBelow(states.low - row) * arc.run(); };

    forEachWayAside(space, states, [&](StateSet entering, Unit top, Unit bottom) {
        entering.time = std::max(entering.time, arc.ticksToClear(states.high - bottom) * arc.run());
        if (top <= states.low && entering.time <= timePast(top))
            out.push_back(entering);
    });

    if (const int ticks = arc.ticksToClear(states.high - cell.box.top); ticks <= arc.apex()) {
        if (!space.cell(states.cell - 1).wall) {
            out.push_back(later(states, cell.box, ticks * arc.run()));
            --out.back().cell;
        }
        if (cell.ceiling) {
            const StateSet bumped = later(states, cell.box, timePast(cell.box.top));
            out.push_back(fallFrom(space, states.cell, {bumped.left, cell.box.top, bumped.right + 1, 0}));
        }
    }
    if (states.low - arc.leastRise() >= cell.box.top) {
        const StateSet turning = later(states, cell.box, timePast(cell.box.top));
        const Unit row = std::max(cell.box.top, states.high - arc.rise());
        out.push_back(fallFrom(space, states.cell, {turning.left, row, turning.right + 1, 0}));
    }
}

void followFalling(const ConfigSpace& space, const StateSet& states, StateSets& out)
{
    const Arc& arc = space.arc();
    forEachWayAside(space, states, [&](StateSet entering, Unit top, Unit bottom) {
        const int ticks = ticksFallen(arc, entering.time);
        const std::int64_t row = states.high + arc.depthAfter(ticks);
        if (row >= bottom || states.low >= bottom || row >= kFarOut / 2)
            return;
        entering.low = std::max(states.low, top);
        // Having come down to pass under something, it cannot spend that height again.
        if (entering.low - row > kUnitsPerTile) {
            entering.high += static_cast<Unit>(entering.low - row);
            entering.time = ticks * arc.run();
        }
        out.push_back(entering);
    });
    if (opensBelow(space, states.cell)) {
        out.push_back(states);
        out.back().low = space.cell(++out.back().cell).box.top;
    }
}

void followGrace(const ConfigSpace& space, const StateSet& states, StateSets& out)
{
    const Arc& arc = space.arc();
    const Tick grace = arc.graceTicks();
    const Box& box = space.cell(states.cell).box;
    const Unit lowest = states.low + arc.dropAfter(grace);

    forEachWayAside(space, states, [&](const StateSet& entering, Unit top, Unit bottom) {
        // A floor at the same height gives all that this could.
        const Cell& to = space.cell(entering.cell);
        if (entering.time <= grace * arc.run() && top <= lowest && states.high < bottom &&
            !(to.floor && to.floorRow() == states.high))
            out.push_back(entering);
    });
    if (lowest >= box.bottom && opensBelow(space, states.cell)) {
        out.push_back(states);
        ++out.back().cell;
    }

    // A later jump goes further but begins lower, so only a few ticks are taken together, and the last alone.
    constexpr Tick kTogether = 5;
    for (Tick first = 1, last = 0; first <= grace; first = last + 1) {
        last = std::max(first, std::min(first + kTogether - 1, grace - 1));
        const StateSet jumping = later(states, box, last * arc.run());
        const Unit high = std::max(box.top, states.high + arc.dropAfter(first));
        const Unit low = std::min(box.bottom - 1, states.low + arc.dropAfter(last));
        if (states.time <= last * arc.run() && high <= low)
            out.push_back({states.cell, jumping.left, jumping.right, 0, high, low, Phase::Rising});
    }
}

void followCarried(const ConfigSpace& space, CellIndex index, StateSets& out)
{
    const auto enter = [&](CellIndex to) {
        if (!space.cell(to).isSolid())
            out.push_back(carriedIn(space, to));
    };
    const Cell& cell = space.cell(index);
    if (cell.box.top > -kFarOut)
        enter(index - 1);
    if (cell.box.bottom < kFarOut && !cell.sealed)
        enter(index + 1);
    if (cell.box.top >= space.lastRow())
        return;
    const Unit bottom = std::min(cell.box.bottom, space.lastRow());
    for (CellIndex beside : {cell.left, cell.right})
        for (bool more = beside != kNoCell; more; more = space.cell(beside++).box.bottom < bottom)
            enter(beside);
}

} // namespace

StateSet carriedIn(const ConfigSpace& space, CellIndex cell)
{
    const Box& box = space.cell(cell).box;
    return {cell, box.left, box.right - 1, 0, box.top, box.bottom - 1, Phase::Carried};
}

StateSet fallFrom(const ConfigSpace& space, CellIndex cell, const Box& part)
{
    // The tick after a jump's apex falls no further than the first one from rest.
    const Arc& arc = space.arc();
    return {cell, part.left, part.right - 1, arc.apex() * arc.run(), part.top + arc.rise(), part.top};
}

void leaveFloor(const ConfigSpace& space, CellIndex cell, StateSets& out)
{
    const Box& box = space.cell(cell).box;
    leaveGround(space, cell, {box.left, box.bottom - 1, box.right, box.bottom}, out);
}

void leaveGround(const ConfigSpace& space, CellIndex cell, const Box& part, StateSets& out)
{
    out.push_back(fallFrom(space, cell, part));
    for (const Phase phase : {Phase::Rising, Phase::Grace})
        out.push_back({cell, part.left, part.right - 1, 0, part.top, part.bottom - 1, phase});
}

void pushAside(const ConfigSpace& space, const StateSet& states, StateSets& out)
{
    // A column more on each side, so that it gets into the next cell in no time.
    const Box& box = space.cell(states.cell).box;
    out.push_back(states);
    out.back().left = box.left - 1;
    out.back().right = box.right;
    if (states.phase == Phase::Rising)
        out.push_back(fallFrom(space, states.cell, {box.left, highestRow(space, states), box.right, 0}));
}

void leaveAnyhow(const ConfigSpace& space, CellIndex cell, const Box& part, StateSets& out)
{
    out.push_back(fallFrom(space, cell, part));
    // An actor that is already rising is on a jump that began lower down.
    out.push_back(
        {cell, part.left, part.right - 1, 0, part.top, part.bottom - 1 + space.arc().rise(), Phase::Rising});
    out.push_back({cell, part.left, part.right - 1, 0, part.top, part.bottom - 1, Phase::Grace});
}

[[gnu::flatten]] void addSuccessors(const ConfigSpace& space, const StateSet& states, StateSets& out)
{
    switch (states.phase) {
    case Phase::Rising:
        followRising(space, states, out);
        break;
    case Phase::Falling:
        followFalling(space, states, out);
        break;
    case Phase::Grace:
        followGrace(space, states, out);
        break;
    case Phase::Carried:
        followCarried(space, states.cell, out);
        break;
    }
}

bool staysAbove(const Arc& arc, const StateSet& one, const StateSet& other, Unit spare)
{
    const int ticks = ticksFallen(arc, other.time);
    return one.high + arc.depthAfter(std::max(arc.apex(), ticks - spare / arc.run())) <=
           other.high + arc.depthAfter(ticks);
}

Unit highestRow(const ConfigSpace& space, const StateSet& states)
{
    const Arc& arc = space.arc();
    std::int64_t row = states.high;
    if (states.phase == Phase::Rising)
        row -= arc.rise();
    else if (states.phase == Phase::Falling)
        row = std::max<std::int64_t>(states.low, row + arc.depthAfter(ticksFallen(arc, states.time)));
    const Box& box = space.cell(states.cell).box;
    return static_cast<Unit>(std::clamp<std::int64_t>(row, box.top, box.bottom - 1));
}

} // namespace weaver::proof
