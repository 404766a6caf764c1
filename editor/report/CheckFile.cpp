#include "editor/report/CheckFile.h"

#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"

namespace weaver {

CheckSources loadCheckSources(const std::filesystem::path& levelPath, std::vector<Warning> warnings)
{
    CheckSources sources{.warnings = std::move(warnings)};
    for (const std::filesystem::path& path : storedReplaysOf(levelPath, &sources.warnings)) {
        KeptReplay& kept = sources.replays.emplace_back(KeptReplay{pathText(path)});
        if (Result<Replay> replay = loadReplay(path, &kept.warnings))
            kept.replay = std::make_shared<const Replay>(std::move(*replay));
        else
            kept.error = replay.error();
    }
    return sources;
}

CheckedFile checkLevelFile(const std::filesystem::path& path, const Effort& effort,
                           const std::stop_token& stop, std::size_t jobs, Level* level)
{
    CheckedFile checked{pathText(path)};
    Result<LoadedLevel> loaded = loadLevel(path);
    if (!loaded) {
        checked.report.addUnreadable(loaded.error());
        return checked;
    }
    CheckSources sources = loadCheckSources(path, std::move(loaded->warnings));
    sources.stop = stop;
    sources.jobs = jobs;
    if (level != nullptr)
        *level = loaded->level;
    // A large level is copied only if the World, which expands patterns, will not hold it as it was written.
    std::optional<Level> written;
    if (!loaded->level.properties().patterns.empty())
        sources.written = &written.emplace(loaded->level);
    checked.report = checkLevel(World{std::move(loaded->level)}, sources, effort);
    for (const KeptReplay& kept : sources.replays)
        checked.replays.push_back(kept.path);
    return checked;
}

} // namespace weaver
