#pragma once

#include "shared/level/Level.h"
#include "shared/sim/Piece.h"

#include <span>
#include <string>
#include <vector>

namespace weaver {

/// The doors of one channel that have the same `needs`. They open and close as one.
struct Gate {
    std::uint32_t flag = 0;
    /// kNoPiece if the channel has no such door.
    PieceIndex firstDoor = kNoPiece;
};

/// Switches, plates and the doors that they open. One that names no channel has a channel to itself.
struct Channel {
    std::string name;
    /// The flags of its switches and latching plates, and of its other plates.
    BitRange lasting;
    BitRange momentary;
    Gate any;
    Gate all;
};

/// The keys and locked doors of one `lock`. The keys held are those taken less the doors opened.
struct Lock {
    std::string name;
    BitRange keys;
    BitRange doors;
};

/// What each bit of State::flags means. The ranges follow one another in this order.
struct Wiring {
    BitRange shards;
    BitRange keys;
    BitRange lockedDoors;
    /// Switches and latching plates.
    BitRange lastingTriggers;
    /// The other plates. These are worked out again each tick.
    BitRange momentaryTriggers;
    BitRange gates;
    /// One bit for each channel, set if the channel may change in the next tick. A tick skips the others.
    BitRange awake;

    /// In the order of their names.
    std::vector<Channel> channels;
    std::vector<Lock> locks;
    /// The piece that each flag below `awake` belongs to: the first where pieces share one, or kNoPiece.
    std::vector<PieceIndex> owners;

    /// The flags that are never cleared once they are set: the player's progress.
    BitRange lasting() const { return {shards.first, lastingTriggers.end}; }
    std::uint32_t flagCount() const { return awake.end; }
};

/// Lays out the flags, and fills in `flag` and `row` of the pieces that have one.
Wiring wire(const Level& level, std::span<Piece> pieces);

} // namespace weaver
