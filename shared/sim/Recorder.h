#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <optional>

namespace weaver {

/// Plays a level and records it, so that what is recorded is the very input that was played.
/// The World must outlive it.
class Recorder {
public:
    /// Begins at a fresh load, or at `start`. Parts of `start` that do not fit the level are ignored.
    explicit Recorder(const World& world, const std::optional<Snapshot>& start = std::nullopt);

    /// Plays and records the replay's inputs, ready to go on from where they end. It keeps the notes.
    static Recorder after(const World& world, const Replay& replay);

    /// One tick. Once the level has ended it does nothing. Past the longest replay it plays but records no
    /// more.
    void step(Input input, Events& events);

    const State& state() const { return m_state; }
    /// How many have been recorded.
    Tick ticks() const { return m_ticks; }

    /// The run so far, with its tracks, and a hash for each second and for its last tick. It expects a win if
    /// it has won.
    Replay replay() const;

private:
    State startState();
    const World* m_world;
    Replay m_replay;
    State m_state;
    TrackRecorder m_tracks;
    Tick m_ticks = 0;
};

/// The same replay with the hashes that it gives in this World now. Inputs after its end are dropped.
Replay rerecord(const World& world, const Replay& replay);

} // namespace weaver
