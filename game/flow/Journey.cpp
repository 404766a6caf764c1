#include "game/flow/Journey.h"

#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/sim/Pickups.h"

#include <fmt/core.h>

namespace weaver {

Result<Journey> Journey::begin(const std::filesystem::path& path, std::size_t index)
{
    Journey journey;
    journey.m_source = path;
    std::error_code failure;
    Result<Pack> pack = isPack(path) || std::filesystem::is_directory(path, failure)
                            ? loadPack(path)
                            : Pack{.levels = {{path}}};
    if (!pack)
        return fail(pack.error());
    journey.m_pack = std::move(*pack);
    if (const Result<> entered = journey.enter(std::min(index, journey.m_pack.levels.size() - 1)); !entered)
        return fail(entered.error());
    return journey;
}

Result<Journey::Resumed> Journey::resume(const std::filesystem::path& pack, const SavedGame& save)
{
    Result<Pack> loaded = loadPack(pack);
    if (!loaded)
        return fail(loaded.error());
    Journey journey;
    journey.m_source = pack;
    journey.m_pack = std::move(*loaded);

    std::size_t index = 0;
    while (index < journey.m_pack.levels.size() && journey.nameInPack(index) != save.level)
        ++index;
    if (index == journey.m_pack.levels.size())
        return fail({fmt::format("the saved game is in `{}`, which the pack no longer has", save.level),
                     pathText(pack)});
    if (const Result<> entered = journey.enter(index); !entered)
        return fail(entered.error());
    journey.m_carried = save.onEntering;

    const World& world = *journey.world();
    const bool fits =
        save.state && save.levelHash == world.hash() && restore(world, *save.state).misfits.empty();
    // The state is what was saved. The run is taken only if it really leads there.
    if (fits && save.run) {
        Recorder played = Recorder::after(world, *save.run);
        if (played.state().outcome == Outcome::Running && takeSnapshot(world, played.state()) == save.state)
            return Resumed{std::move(journey), std::move(played)};
    }
    Recorder fresh{world, fits ? save.state : journey.start()};
    return Resumed{std::move(journey), std::move(fresh),
                   save.state && !fits ? "This level has changed since you saved, so it starts again." : ""};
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
        if (!run.inputs.empty())
            save.run = {.inputs = run.inputs, .start = run.start};
    }
    return save;
}

Result<> Journey::enter(std::size_t index)
{
    const std::filesystem::path& path = m_pack.levels[index].path;
    Result<LoadedLevel> loaded = loadLevel(path);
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
