#include "shared/sim/Playback.h"

#include "shared/level/PieceNames.h"
#include "shared/sim/Names.h"
#include "shared/sim/RoomStart.h"
#include "shared/sim/StateHash.h"
#include "shared/sim/Step.h"

#include <fmt/core.h>

#include <cassert>

namespace weaver {
namespace {

bool hasChangedSince(const World& world, const Replay& replay)
{
    // The hash leaves rooms out. A recording holds its start, so one that has none is older than its room's.
    const Room* room = roomNamed(world.level().properties(), replay.room);
    const bool gainedAStart = room != nullptr && room->start && !replay.start;
    return replay.levelHash && (*replay.levelHash != world.hash() || gainedAStart);
}

} // namespace
namespace {

/// Empty if version 1 of the rules plays the level as the newest does.
std::string_view howVersion1Differs(const World& world)
{
    for (const Actor actor : world.actors())
        if (world.tuningOf(actor) != defaultTuningOf(actor))
            return "`rules.actors` did nothing";
    return world.has(trait::kFast) ? "a thin, fast platform passed through actors" : "";
}

} // namespace

std::optional<Snapshot> startOf(const World& world, const Replay& replay)
{
    const Room* room = roomNamed(world.level().properties(), replay.room);
    return !replay.start && room != nullptr ? startOf(*room) : replay.start;
}

std::string ReplayResult::describe() const
{
    const std::string elsewhere =
        otherLevel.empty() ? "" : fmt::format("; it was recorded on another level, `{}`", otherLevel);
    if (!misfits.empty())
        return "does not fit this level: " + misfits.front() + elsewhere;
    if (drift && !levelChanged && !olderRules.empty())
        return fmt::format("differs from its recording {}; it was recorded under version 1 of the rules, in "
                           "which {}",
                           drift->describe(), olderRules);
    if (drift && !levelChanged)
        return fmt::format("differs from its recording {}, though the level is unchanged", drift->describe());

    const char* ending = outcome == Outcome::Win        ? "won"
                         : outcome == Outcome::GameOver ? "Game Over"
                                                        : "ended";
    std::string text = fmt::format("{} at tick {}", ending, ticks);
    for (const Actor actor : missing)
        text += fmt::format(" {} `{}`", actor == missing.front() ? "without" : "and", nameOf(actor));
    if (!missing.empty())
        text += " at the room's end";
    if (!expectationMet)
        text += outcome == Outcome::Win ? ", but must lose" : ", but must win";
    for (std::size_t index = 0; expectationMet && index < missed.size(); ++index)
        text += (index == 0 ? ", but " : "; ") + missed[index];
    if (!otherLevel.empty())
        return text + elsewhere;
    if (drift)
        return fmt::format("{}; since an edit of the level it differs {}", text, drift->describe());
    return !expectationMet && levelChanged ? text + "; it was recorded on another level, or before an edit"
                                           : text;
}

Playback::Playback(const World& world, const Replay& replay)
    : m_world(&world),
      m_replay(&replay),
      m_levelChanged(hasChangedSince(world, replay)),
      m_state(startState()),
      m_tracks(replay.tracks, world, m_state, m_levelChanged),
      m_requirements(replay.requirements, world)
{
    const Room* room = roomNamed(world.level().properties(), replay.room);
    if (room == nullptr && !replay.room.empty())
        m_misfits.push_back(fmt::format("the level has no room `{}`", replay.room));
    if (room != nullptr) {
        m_roomEnd = roomEndOf(world, *room);
        if (room->to != "goal" && m_roomEnd.checkpoint == kNoPiece)
            m_misfits.push_back(describeMissing("checkpoint", room->to, "to"));
        if (auto conflict = startConflictOf(*room); conflict && !replay.start)
            m_misfits.push_back(std::move(*conflict));
    }
    skipSpentRuns();
    compareHashes();
}

State Playback::startState()
{
    const std::optional<Snapshot> start = startOf(*m_world, *m_replay);
    if (!start)
        return initialState(*m_world);
    Restored restored = restore(*m_world, *start);
    m_misfits = std::move(restored.misfits);
    return std::move(restored.state);
}

bool Playback::finished() const
{
    return m_run == m_replay->inputs.size() || m_state.outcome != Outcome::Running ||
           outcome() != Outcome::Running;
}

Input Playback::step(Events& events)
{
    assert(!finished());
    const Input input = m_replay->inputs[m_run].input;
    weaver::step(*m_world, m_state, input, events);
    ++m_ticks;
    ++m_ticksIntoRun;
    m_tracks.check(*m_world, m_state, events, m_ticks);
    if (!m_replay->requirements.empty())
        m_requirements.add(*m_world, m_state, events);
    skipSpentRuns();
    compareHashes();
    return input;
}

ReplayResult Playback::result() const
{
    const bool won = outcome() == Outcome::Win;
    const Expectation expect = m_replay->expect;
    const bool renamed = m_levelChanged && m_replay->levelName != m_world->level().properties().name;
    const bool waits = !won && outcomeInRoom(*m_world, m_state, {m_roomEnd.checkpoint}) == Outcome::Win;
    return {.outcome = outcome(),
            .ticks = m_ticks,
            .expectationMet = expect == Expectation::None || won == (expect == Expectation::Win),
            .levelChanged = m_levelChanged,
            .otherLevel = renamed ? m_replay->levelName : "",
            .drift = drift(),
            .misfits = m_misfits,
            .olderRules = m_replay->rulesVersion == 1 ? howVersion1Differs(*m_world) : std::string_view{},
            .missing = waits ? actorsMissing(*m_world, m_state, m_roomEnd) : std::vector<Actor>{},
            .missed = m_requirements.missed(*m_world, m_state, m_ticks)};
}

std::optional<Drift> Playback::drift() const
{
    // After an edit the hashes differ for every piece that moves, so there the tracks alone decide.
    const std::optional<Drift>& tracked = m_tracks.drift();
    const bool hashesCount = !m_levelChanged || m_replay->tracks.empty();
    if (hashesCount && m_firstWrongHash && (!tracked || *m_firstWrongHash < tracked->tick))
        return Drift{*m_firstWrongHash, "hash", "the state's `hash` is not the one recorded"};
    if (!tracked && finished() && m_mark < m_replay->hashes.size())
        return Drift{m_replay->hashes[m_mark].tick, "length",
                     fmt::format("its `length` is {} ticks and was {}{}", m_ticks,
                                 m_replay->hashes.back().tick,
                                 outcome() == Outcome::Running ? " (were its inputs cut?)" : "")};
    return tracked;
}

Outcome Playback::outcome() const
{
    return outcomeInRoom(*m_world, m_state, m_roomEnd);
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
        if (!m_firstWrongHash && marks[m_mark].hash != stateHash(*m_world, m_state))
            m_firstWrongHash = marks[m_mark].tick;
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
