#pragma once

#include "editor/proof/reach/Space.h"

#include <vector>

// How an actor in the air gets from cell to cell. Every move that the simulation allows is among these, and
// a few more: the actor turns at once, at full speed, and may fall faster than it does.

namespace weaver::proof {

enum class Phase : std::uint8_t {
    Rising,   ///< On the way up from a jump that began between rows `high` and `low`.
    Falling,  ///< No higher than row `low`, nor than a jump from row `high` that began `time` ago.
    Slipping, ///< Just off a floor between rows `high` and `low`, and still able to jump.
    Borne,    ///< Anywhere in the cell, doing anything: ghosts may carry it wherever there is no solid.
};

/// A set of states in one cell. The actor is between `left` and `right` at `time`, or as much further out as
/// it is later. Time is counted as the distance that it could have run: a tick is `Arc::run()`.
struct Flight {
    CellIndex cell = kNoCell;
    Unit left = 0;
    Unit right = 0;
    Unit time = 0;
    Unit high = 0;
    Unit low = 0;
    Phase phase = Phase::Falling;
};

using Flights = std::vector<Flight>;

/// Adds all that can follow from standing anywhere on the cell's floor.
void leaveFloor(const Space& space, CellIndex cell, Flights& out);
/// Adds all that can follow from being in `part` of the cell at any speed, with a jump to spare.
void leaveAnyhow(const Space& space, CellIndex cell, const Box& part, Flights& out);
/// From rest, or any fall, at the top row of `part` of the cell.
Flight fallFrom(const Space& space, CellIndex cell, const Box& part);

Flight borneIn(const Space& space, CellIndex cell);

/// Adds what the flight may turn into: in the cells around it that are no walls, and in its own.
void spread(const Space& space, const Flight& flight, Flights& out);

/// Whether `one` holds every state of `other`, which is in the same cell.
bool subsumes(const Arc& arc, const Flight& one, const Flight& other);

/// The highest row of its cell that it may be in.
Unit highestRow(const Space& space, const Flight& flight);

} // namespace weaver::proof
