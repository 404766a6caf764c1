#pragma once

#include "editor/playtest/Moment.h"
#include "editor/playtest/Tile.h"
#include "editor/proof/Task.h"
#include "shared/format/Runs.h"
#include "shared/sim/Playback.h"

#include <stop_token>

namespace weaver::playtest {

/// A run's stay in a room, from its first arrival.
struct RoomVisit {
    /// An index of the level's rooms.
    std::size_t room = 0;
    Tick entered = 0;
    std::optional<Tick> cleared;
    /// False if the run began in the middle of the room.
    bool whole = true;
    int hurts = 0;
    PerAction<int> taken;
    /// The last try began here: on entering, or after the last respawn.
    Tick lastTry = 0;
    State atLastTry;
};

/// What one playing of a run shows.
struct Trace {
    ReplayResult result;
    /// It begins where the level or its room does, but perhaps with fewer hearts.
    bool fromTheStart = true;
    /// Those that the active actor was in, sorted, each once.
    std::vector<Tile> tiles;
    /// Their `run` is 0.
    std::vector<Moment> moments;
    std::vector<RoomVisit> visits;
};

/// The level must have an actor.
Trace traceRun(const World& world, const PlayedRun& run, const std::stop_token& stop = {});

} // namespace weaver::playtest
