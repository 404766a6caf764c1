#include "game/flow/Saves.h"

#include "shared/core/Text.h"
#include "shared/format/PathText.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Step.h"

#include <set>
#include <tuple>

namespace weaver {
namespace {

/// The ticks in which a button was held, or -1 with no save.
Tick ticksPlayed(const std::optional<SavedGame>& save)
{
    Tick played = save ? 0 : -1;
    if (save && save->run)
        for (const InputRun& held : save->run->inputs)
            played += held.input.empty() ? 0 : held.ticks;
    return played;
}

std::size_t checkpointsReached(const World& world, const SavedGame& save)
{
    if (!save.state || save.state->checkpoint.empty())
        return 0;
    std::set<PieceIndex> reached;
    if (save.run && save.levelHash == world.hash()) {
        Events events;
        for (Playback playback{world, *save.run}; !playback.finished();) {
            playback.step(events);
            if (events.has(EventKind::CheckpointSet))
                reached.insert(playback.state().checkpoint);
        }
    }
    return std::max<std::size_t>(1, reached.size());
}

/// Orders saves by how far on they are. No save comes first, and one in a level that the pack lacks is last.
std::tuple<std::size_t, std::size_t, Tick> rankOf(const Journey& journey,
                                                  const std::optional<SavedGame>& save)
{
    if (!save)
        return {0, 0, -1};
    return {journey.indexOf(save->level), checkpointsReached(*journey.world(), *save), ticksPlayed(save)};
}

/// Whether it holds more than a player gets by standing at the start, where there may be a waystone too.
bool holdsProgress(const World& world, const Snapshot& saved)
{
    State state = initialState(world);
    for (Events events; state.tick < kTicksPerSecond && state.outcome == Outcome::Running;)
        step(world, state, {}, events);
    const Snapshot idle = takeSnapshot(world, state);
    return (!saved.checkpoint.empty() && saved.checkpoint != idle.checkpoint) ||
           saved.collected.size() > idle.collected.size() || saved.switched.size() > idle.switched.size();
}

} // namespace

Result<> Saves::keepGame(const Journey& journey, const State& state, const Replay& run)
{
    return keep(m_profile.save, m_ownGame, journey, journey.saveAt(state, run));
}

Saves::Slot& Saves::slotOf(const std::filesystem::path& level)
{
    const std::string stem = "waystones/" + formatHash(Hasher{}.add(recordKeyOf(m_levels, level)).value());
    const Slot::Form form{stem, "place in this level", parseSavedGame, formatSavedGame};
    return m_waystones.try_emplace(stem, m_store, form, m_profile.notices).first->second;
}

const std::optional<SavedGame>& Saves::waystoneOf(const std::filesystem::path& level)
{
    return slotOf(level).reload();
}

const std::optional<SavedGame>& Saves::claimWaystone(const std::filesystem::path& level)
{
    return m_ownWaystone = waystoneOf(level);
}

Result<> Saves::keepWaystone(const Journey& journey, const State& state, const Replay& run)
{
    std::optional<SavedGame> next;
    if (state.outcome == Outcome::Running)
        next = journey.saveAt(state, run);
    if (next && !holdsProgress(*journey.world(), *next->state))
        next.reset();
    // Its name is the same whether the level was opened by itself or in a pack, so two such saves compare.
    if (next)
        next->level = pathText(m_levels.resolve(journey.levelPath()).filename());
    return keep(slotOf(journey.levelPath()), m_ownWaystone, journey, next);
}

Result<> Saves::keep(Slot& slot, std::optional<SavedGame>& own, const Journey& journey,
                     const std::optional<SavedGame>& next)
{
    if (!next && !own && slot.isWritten())
        return {};
    const bool played = ticksPlayed(next) != ticksPlayed(own) || (next && own && next->level != own->level);
    Result<> saved = m_runs.changeWithRoom(slot, [journey, ownText = formatSavedGame(own), next,
                                                  played](std::optional<SavedGame>& stored) {
        if (formatSavedGame(stored) == ownText || (played && rankOf(journey, next) > rankOf(journey, stored)))
            stored = next;
    });
    own = next;
    if (next && slot.value() && formatSavedGame(slot.value()) != formatSavedGame(next))
        m_profile.notices.emplace_back(
            "Another window has saved. This game is saved again once it is ahead.");
    return saved;
}

} // namespace weaver
