#include "shared/sim/Recorder.h"

#include "shared/level/Limits.h"
#include "shared/sim/Playback.h"
#include "shared/sim/RoomStart.h"
#include "shared/sim/StateHash.h"
#include "shared/sim/Step.h"

namespace weaver {

Recorder::Recorder(const World& world, const std::optional<Snapshot>& start, std::string_view room)
    : m_world(&world),
      m_replay{.start = start,
               .rulesVersion = world.rulesVersion(),
               .levelHash = world.hash(),
               .levelName = world.level().properties().name},
      m_state(startState()),
      m_tracks(world, m_state)
{
    if (const Room* known = roomNamed(world.level().properties(), room)) {
        m_replay.room = known->name;
        m_roomEnd = roomEndOf(world, *known);
    }
}

State Recorder::startState()
{
    if (!m_replay.start)
        return initialState(*m_world);
    Restored restored = restore(*m_world, *m_replay.start);
    if (!restored.misfits.empty())
        m_replay.start = takeSnapshot(*m_world, restored.state);
    return std::move(restored.state);
}

Recorder Recorder::after(const World& world, const Replay& replay)
{
    Recorder recorder{world, startOf(world, replay), replay.room};
    Events events;
    for (Playback playback{world, replay}; !playback.finished();)
        recorder.step(playback.step(events), events);
    recorder.m_replay.notes = replay.notes;
    recorder.m_replay.comments = replay.comments;
    return recorder;
}

void Recorder::step(Input input, Events& events)
{
    if (finished()) {
        events.clear();
        return;
    }
    weaver::step(*m_world, m_state, input, events);
    if (m_ticks >= kMostReplayTicks)
        return;
    m_replay.append(input);
    m_tracks.add(*m_world, m_state, events);
    m_contacts.add(*m_world, m_state, events, outcome() == Outcome::Win);
    if (++m_ticks % kTicksPerSecond == 0)
        m_replay.hashes.push_back({m_ticks, stateHash(*m_world, m_state)});
}

Replay Recorder::replay() const
{
    Replay replay = m_replay;
    replay.tracks = m_tracks.tracks(*m_world);
    m_contacts.appendTracks(*m_world, replay.tracks);
    if (m_ticks % kTicksPerSecond != 0)
        replay.hashes.push_back({m_ticks, stateHash(*m_world, m_state)});
    if (outcome() == Outcome::Win && m_ticks < kMostReplayTicks)
        replay.expect = Expectation::Win;
    return replay;
}

Replay rerecord(const World& world, const Replay& replay)
{
    Replay recorded = Recorder::after(world, replay).replay();
    recorded.expect = replay.expect;
    recorded.room = replay.room;
    recorded.unknown = replay.unknown;
    recorded.requirements = replay.requirements;
    return recorded;
}

} // namespace weaver
