#pragma once

#include "editor/proof/Task.h"
#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <functional>
#include <stop_token>

namespace weaver {

/// One way to break what a room needs.
struct Breach {
    /// To win the room with one action fewer, or with one entity gone.
    Task task;
    /// Such as "with no swap".
    std::string broken;
};

/// Whether a Task or a replay that gives the room's name means this one of the World's rooms, and not an
/// earlier one.
bool isKnownByName(const World& world, const Room& room);

/// One for each need that the room states.
std::vector<Breach> breachesOf(const Level& level, const Room& room);

/// The rooms that a route enters and wins. Only its inputs and its `room` are trusted: they are
/// played from that room's start, or from a fresh load.
std::vector<const Room*> roomsWonBy(const World& world, const Replay& route,
                                    const std::stop_token& stop = {});

/// The needs that a winning route breaks, played in the same way. An action counts for the room in which it
/// is taken, and an entity is unused if the route still wins the room once it is gone. `without` holds the
/// ids that were taken out for the route. Each entity costs a playing of the whole route, so a caller with
/// many long routes can rule some out with `isSuspected`.
std::vector<Breach> needsBrokenBy(const World& world, const Replay& route,
                                  const std::vector<std::string>& without = {},
                                  const std::stop_token& stop = {},
                                  const std::function<bool(const Room&, const Breach&)>& isSuspected = {});

} // namespace weaver
