#pragma once

#include "shared/core/Result.h"
#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <stop_token>

// The states in which wins of the whole level enter its rooms: to fill a room's `start`, and to check one.
// Only the inputs of a route are trusted. They are played from a fresh load, and count only if they win.

namespace weaver {

/// The `start` with which the first of the routes that comes to the room enters it. It holds what lasts:
/// keys, locked doors, switches, hearts, the world, the active actor, and the places of actors that are left
/// behind. It is empty if the room would begin so anyway. The error says why there is no such state.
Result<Snapshot> startFromRoutes(const World& world, const Room& room, std::span<const Replay* const> routes,
                                 const std::stop_token& stop = {});

/// A room whose `start` gives the player more than any of the routes brings there.
struct UnmetStart {
    Room room;
    /// The keys, locked doors and triggers that the nearest of them lacks. Empty if none comes to the room.
    std::vector<PieceIndex> lacking;
};

/// Empty if no route wins, since nothing is known then.
std::vector<UnmetStart> findUnmetStarts(const World& world, std::span<const Replay* const> routes,
                                        const std::stop_token& stop = {});

} // namespace weaver
