#pragma once

#include "editor/proof/reach/ConfigSpace.h"

#include <vector>

// The relaxed movement model: how an actor in the air gets from cell to cell. It allows every move that the
// simulation does, and a few more, since the actor turns at once, at full speed, and may fall faster.

namespace weaver::proof {

enum class Phase : std::uint8_t {
    Rising,  ///< On the way up from a jump that began between rows `high` and `low`.
    Falling, ///< No higher than row `low`, nor than a jump from row `high` that began `time` ago.
    Grace,   ///< Just off a floor between rows `high` and `low`, and still able to jump.
    Carried, ///< Anywhere in the cell, doing anything: ghosts may carry it wherever there is no solid.
};

constexpr std::uint16_t kNoPlatform = std::numeric_limits<std::uint16_t>::max();

/// A set of states in one cell. At `time` the actor is between `left` and `right`, and that span widens as
/// time passes. Time is measured as the distance that the actor could have run, so a tick is `Arc::run()`.
struct StateSet {
    CellIndex cell = kNoCell;
    Unit left = 0;
    Unit right = 0;
    Unit time = 0;
    Unit high = 0;
    Unit low = 0;
    Phase phase = Phase::Falling;
    /// The row in World::paths() of the platform that it touched last, if nothing has borne it since. Only
    /// ReachableSet sets it, and hands it on to the successors.
    std::uint16_t platform = kNoPlatform;
};

using StateSets = std::vector<StateSet>;

/// Adds all that can follow from standing anywhere on the cell's floor.
void leaveFloor(const ConfigSpace& space, CellIndex cell, StateSets& out);
/// The same from standing anywhere in `part` of the cell.
void leaveGround(const ConfigSpace& space, CellIndex cell, const Box& part, StateSets& out);
/// Adds the states after a push to anywhere across their cell, or a knock on the head there.
void pushAside(const ConfigSpace& space, const StateSet& states, StateSets& out);
/// Adds all that can follow from being in `part` of the cell at any speed, with a jump to spare.
void leaveAnyhow(const ConfigSpace& space, CellIndex cell, const Box& part, StateSets& out);
/// The states that fall, from rest or faster, from the top row of `part` of the cell.
StateSet fallFrom(const ConfigSpace& space, CellIndex cell, const Box& part);

StateSet carriedIn(const ConfigSpace& space, CellIndex cell);

/// Adds the sets that may follow this one, in its own cell and in the open cells around it.
void addSuccessors(const ConfigSpace& space, const StateSet& states, StateSets& out);

/// Whether `one`, which is `spare` earlier in its fall, is no lower than `other`. It is slower, so it stays
/// so.
bool staysAbove(const Arc& arc, const StateSet& one, const StateSet& other, Unit spare);

/// Whether `one` holds every state of `other`, which is in the same cell and is not carried. The analysis
/// asks this more than anything else.
[[gnu::always_inline]] inline bool subsumes(const Arc& arc, const StateSet& one, const StateSet& other)
{
    const Unit wider = std::max(one.left - other.left, other.right - one.right);
    const Unit spare = other.time - one.time - std::max(wider, 0);
    if (spare < 0 || one.phase != other.phase ||
        (one.platform != kNoPlatform && one.platform != other.platform))
        return false;
    if (one.phase != Phase::Falling)
        return one.high <= other.high && one.low >= other.low;
    return one.low <= other.low && (one.high <= other.high || staysAbove(arc, one, other, spare));
}

/// The highest row of its cell that it may be in.
Unit highestRow(const ConfigSpace& space, const StateSet& states);

} // namespace weaver::proof
