#pragma once

#include "shared/sim/Contacts.h"
#include "shared/sim/Events.h"
#include "shared/sim/Replay.h"
#include "shared/sim/RoomEnd.h"
#include "shared/sim/World.h"

#include <optional>

namespace weaver {

/// Plays a level and records it, so that what is recorded is the very input that was played.
/// The World must outlive it.
class Recorder {
public:
    /// Begins at a fresh load, or at `start`. Parts of `start` that do not fit the level are ignored. If the
    /// level has a room named `room`, the run is one of that room, and ends when the room is won.
    explicit Recorder(const World& world, const std::optional<Snapshot>& start = std::nullopt,
                      std::string_view room = {});

    /// Plays and records the replay's inputs, ready to go on from where they end. It keeps the notes
    /// and the room.
    static Recorder after(const World& world, const Replay& replay);

    /// One tick. Once it has finished it does nothing. Past the longest replay it plays but records no
    /// more.
    void step(Input input, Events& events);

    /// The level has ended, or the room is won.
    bool finished() const { return m_state.outcome != Outcome::Running || outcome() != Outcome::Running; }
    /// Of the room, if it plays one.
    Outcome outcome() const { return outcomeInRoom(*m_world, m_state, m_roomEnd); }
    RoomEnd roomEnd() const { return m_roomEnd; }

    const State& state() const { return m_state; }
    /// How many have been recorded.
    Tick ticks() const { return m_ticks; }
    /// What the player's clock shows: the ticks from the first button on.
    Tick time() const { return m_ticks - m_replay.leadIn(); }

    /// The run so far, with its tracks, and a hash for each second and for its last tick. It expects a win if
    /// it has won.
    Replay replay() const;

private:
    State startState();
    const World* m_world;
    Replay m_replay;
    State m_state;
    TrackRecorder m_tracks;
    ContactRecorder m_contacts;
    RoomEnd m_roomEnd;
    Tick m_ticks = 0;
};

/// The same replay with the hashes that it gives in this World now. Inputs after its end are dropped.
Replay rerecord(const World& world, const Replay& replay);

} // namespace weaver
