#include "shared/sim/Playback.h"

#include "shared/sim/StateHash.h"
#include "shared/sim/Step.h"

#include <fmt/core.h>

#include <cassert>

namespace weaver {
namespace {

const Room* roomOf(const World& world, const Replay& replay)
{
    const std::vector<Room>& rooms = world.level().properties().rooms;
    const auto room = std::ranges::find(rooms, replay.room, &Room::name);
    return replay.room.empty() || room == rooms.end() ? nullptr : &*room;
}

} // namespace

std::optional<Snapshot> startOf(const World& world, const Replay& replay)
{
    const Room* room = roomOf(world, replay);
    if (!replay.start && room != nullptr && room->from != "start")
        return Snapshot{.checkpoint = room->from};
    return replay.start;
}

std::string ReplayResult::describe() const
{
    if (!misfits.empty())
        return "does not fit this level: " + misfits.front();
    if (firstDrift && !levelChanged)
        return fmt::format("differs from its recording by tick {}, though the level is unchanged",
                           *firstDrift);

    const char* ending = outcome == Outcome::Win        ? "won"
                         : outcome == Outcome::GameOver ? "Game Over"
                                                        : "ended";
    std::string text = fmt::format("{} at tick {}", ending, ticks);
    if (!expectationMet)
        text += outcome == Outcome::Win ? ", but must lose" : ", but must win";
    if (!expectationMet && levelChanged)
        text += "; it was recorded on another level, or before an edit";
    return text;
}

Playback::Playback(const World& world, const Replay& replay) : m_world(&world), m_replay(&replay)
{
    const Room* room = roomOf(world, replay);
    if (room == nullptr && !replay.room.empty())
        m_misfits.push_back(fmt::format("the level has no room `{}`", replay.room));
    if (room != nullptr && room->to != "goal") {
        m_roomEnd = world.pieceWithId(room->to);
        if (m_roomEnd == kNoPiece || world.piece(m_roomEnd).type != EntityType::Checkpoint)
            m_misfits.push_back(fmt::format("the level has no checkpoint `{}`", room->to));
    }

    const std::optional<Snapshot> start = startOf(world, replay);
    Restored restored = start ? restore(world, *start) : Restored{initialState(world)};
    m_state = std::move(restored.state);
    m_misfits.insert(m_misfits.end(), restored.misfits.begin(), restored.misfits.end());
    skipSpentRuns();
    compareHashes();
}

bool Playback::finished() const
{
    return m_run == m_replay->inputs.size() || outcome() != Outcome::Running;
}

Input Playback::step(Events& events)
{
    assert(!finished());
    const Input input = m_replay->inputs[m_run].input;
    weaver::step(*m_world, m_state, input, events);
    ++m_ticks;
    ++m_ticksIntoRun;
    skipSpentRuns();
    compareHashes();
    return input;
}

ReplayResult Playback::result() const
{
    const bool won = outcome() == Outcome::Win;
    const Expectation expect = m_replay->expect;
    ReplayResult result{.outcome = outcome(),
                        .ticks = m_ticks,
                        .expectationMet = expect == Expectation::None || won == (expect == Expectation::Win),
                        .levelChanged = m_replay->levelHash.value_or(m_world->hash()) != m_world->hash(),
                        .firstDrift = m_firstDrift,
                        .misfits = m_misfits};
    // It ended before a tick that the recording reached.
    if (!m_firstDrift && finished() && m_mark < m_replay->hashes.size())
        result.firstDrift = m_replay->hashes[m_mark].tick;
    return result;
}

Outcome Playback::outcome() const
{
    const bool roomDone = m_roomEnd != kNoPiece && m_state.checkpoint == m_roomEnd;
    return roomDone && m_state.outcome == Outcome::Running ? Outcome::Win : m_state.outcome;
}

void Playback::skipSpentRuns()
{
    while (m_run < m_replay->inputs.size() && m_ticksIntoRun >= m_replay->inputs[m_run].ticks) {
        ++m_run;
        m_ticksIntoRun = 0;
    }
}

void Playback::compareHashes()
{
    const std::vector<HashMark>& marks = m_replay->hashes;
    for (; m_mark < marks.size() && marks[m_mark].tick <= m_ticks; ++m_mark)
        if (!m_firstDrift && marks[m_mark].hash != stateHash(*m_world, m_state))
            m_firstDrift = marks[m_mark].tick;
}

ReplayResult playToEnd(const World& world, const Replay& replay)
{
    Playback playback{world, replay};
    Events events;
    while (!playback.finished())
        playback.step(events);
    return playback.result();
}

} // namespace weaver
