#include "game/flow/Journey.h"

#include "shared/format/PathText.h"
#include "shared/sim/Pickups.h"

#include <fmt/core.h>

namespace weaver {

Result<Pack> packAt(const LevelSource& levels, const std::filesystem::path& path)
{
    return levels.isPack(path) || levels.isFolder(path) ? levels.pack(path) : Pack{.levels = {{path}}};
}

Result<Journey> Journey::begin(const LevelSource& levels, const std::filesystem::path& path,
                               std::size_t index)
{
    Result<Pack> pack = packAt(levels, path);
    if (!pack)
        return fail(pack.error());
    Journey journey{levels, path, std::move(*pack)};
    if (const Result<> entered = journey.enter(std::min(index, journey.m_pack.levels.size() - 1)); !entered)
        return fail(entered.error());
    return journey;
}

Result<Journey::Resumed> Journey::resume(const LevelSource& levels, const std::filesystem::path& pack,
                                         const SavedGame& save)
{
    Result<Pack> loaded = packAt(levels, pack);
    if (!loaded)
        return fail(loaded.error());
    Journey journey{levels, pack, std::move(*loaded)};

    const std::size_t index = journey.indexOf(save.level);
    if (index == journey.m_pack.levels.size())
        return fail({fmt::format("the saved game is in `{}`, which the pack no longer has", save.level),
                     pathText(pack)});
    if (const Result<> entered = journey.enter(index); !entered)
        return fail(entered.error());
    journey.m_carried = save.onEntering;

    if (std::optional<Recorder> soFar = journey.runUpTo(save))
        return Resumed{std::move(journey), std::move(*soFar)};
    Recorder fresh{*journey.world(), journey.start()};
    return Resumed{std::move(journey), std::move(fresh),
                   save.state ? "This level has changed since you saved, so it starts again." : ""};
}

std::optional<Recorder> Journey::runUpTo(const SavedGame& save) const
{
    const World& world = *m_world;
    if (!save.state || save.levelHash != world.hash() || !restore(world, *save.state).misfits.empty())
        return std::nullopt;
    // The saved run is used only if playing it gives the saved state.
    if (save.run) {
        Recorder played = Recorder::after(world, *save.run);
        if (played.state().outcome == Outcome::Running && takeSnapshot(world, played.state()) == save.state)
            return played;
    }
    return Recorder{world, save.state};
}

Carried Journey::carriedAt(const State& state) const
{
    return {m_world->rules().hearts ? std::optional<int>{state.hearts} : m_carried.hearts,
            m_carried.shards + shardsTaken(*m_world, state),
            m_carried.shardsOffered + m_world->wiring().shards.size()};
}

std::optional<Snapshot> Journey::start() const
{
    const std::optional<int> most = m_world->rules().hearts;
    if (!most || m_carried.hearts.value_or(*most) >= *most)
        return std::nullopt;
    return Snapshot{.hearts = m_carried.hearts};
}

Result<> Journey::goOn(const State& won)
{
    const Carried carried = carriedAt(won);
    Result<> entered = enter(m_index + 1);
    if (entered)
        m_carried = carried;
    return entered;
}

std::optional<SavedGame> Journey::saveAt(const State& state, const Replay& run) const
{
    if (state.outcome == Outcome::Win)
        return isInLastLevel() ? std::nullopt
                               : std::optional{SavedGame{nameInPack(m_index + 1), carriedAt(state)}};
    SavedGame save{nameInPack(m_index), m_carried};
    if (state.outcome == Outcome::GameOver) {
        save.onEntering.hearts.reset();
    } else {
        save.levelHash = m_world->hash();
        save.state = takeSnapshot(*m_world, state);
        if (!run.inputs.empty() || !run.notes.empty())
            save.run = {.inputs = run.inputs, .start = run.start, .notes = run.notes};
    }
    return save;
}

std::size_t Journey::indexOf(const std::string& name) const
{
    std::size_t index = 0;
    while (index < m_pack.levels.size() && nameInPack(index) != name)
        ++index;
    return index;
}

Result<> Journey::enter(std::size_t index)
{
    const std::filesystem::path& path = m_pack.levels[index].path;
    Result<LoadedLevel> loaded = m_levels->level(path);
    if (!loaded)
        return fail(loaded.error());
    auto world = std::make_shared<const World>(std::move(loaded->level));
    if (world->actors().empty())
        return fail({"there is nobody to play; add an actor in the editor", pathText(path)});
    m_world = std::move(world);
    m_warnings = std::move(loaded->warnings);
    m_index = index;
    return {};
}

std::string Journey::nameInPack(std::size_t index) const
{
    const std::filesystem::path folder =
        m_source.filename() == "pack.json" ? m_source.parent_path() : m_source;
    return pathText(m_pack.levels[index].path.lexically_relative(folder));
}

} // namespace weaver
