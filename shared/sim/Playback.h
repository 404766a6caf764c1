#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/Replay.h"
#include "shared/sim/RequirementChecker.h"
#include "shared/sim/RoomEnd.h"
#include "shared/sim/World.h"

#include <optional>
#include <string>
#include <vector>

namespace weaver {

/// How a replay went. The editor, the command line and the tests all judge by this.
struct ReplayResult {
    /// Reaching the checkpoint that ends the replay's room counts as a Win.
    Outcome outcome = Outcome::Running;
    Tick ticks = 0;
    bool expectationMet = true;
    /// It was recorded on another level, or on this one before an edit, so its hashes prove nothing.
    bool levelChanged = false;
    /// The name of the level that it was recorded on, if that is not this one's.
    std::string otherLevel;
    std::optional<Drift> drift;
    /// What its `start` or `room` names that the level does not have.
    std::vector<std::string> misfits;
    /// If it was recorded under rules that played this level otherwise: how they differed.
    std::string_view olderRules;
    /// The actors that its room still waits for, if another has reached the room's end.
    std::vector<Actor> missing;
    /// The requirements that it misses, each as words that follow "but".
    std::vector<std::string> missed;

    /// It fails on a misfit, on an expectation or a requirement that is not met, and on a drift in an
    /// unchanged level.
    bool passed() const
    {
        return misfits.empty() && expectationMet && missed.empty() && (levelChanged || !drift);
    }
    /// Why it fails, or else how it ended: "won at tick 412".
    std::string describe() const;
};

/// Where a replay begins: at its `start`, or else where its room does. None means a fresh load.
std::optional<Snapshot> startOf(const World& world, const Replay& replay);

/// Plays a replay, tick by tick. It can be copied, to keep a place. The World and the replay must outlive it.
class Playback {
public:
    Playback(const World& world, const Replay& replay);

    /// The inputs have run out, or it has won, or the level has ended.
    bool finished() const;
    /// Plays the next tick, and returns its input. It must not have finished.
    Input step(Events& events);

    const State& state() const { return m_state; }
    /// How many have been played.
    Tick ticks() const { return m_ticks; }
    /// As if the replay ended here.
    ReplayResult result() const;

private:
    Outcome outcome() const;
    void skipSpentRuns();
    void compareHashes();
    State startState();
    std::optional<Drift> drift() const;

    const World* m_world;
    const Replay* m_replay;
    bool m_levelChanged;
    std::vector<std::string> m_misfits;
    State m_state;
    TrackChecker m_tracks;
    RequirementChecker m_requirements;
    RoomEnd m_roomEnd;
    Tick m_ticks = 0;
    std::size_t m_run = 0;
    Tick m_ticksIntoRun = 0;
    std::size_t m_mark = 0;
    std::optional<Tick> m_firstWrongHash;
};

ReplayResult playToEnd(const World& world, const Replay& replay);

} // namespace weaver
