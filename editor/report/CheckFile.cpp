#include "editor/report/CheckFile.h"

#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"

namespace weaver {
namespace {

/// Reads a level and its replays, and calls `judge(level, sources, checked)` if the level can be read.
template <class Judge>
CheckedFile loadAndCheck(const std::filesystem::path& path, const std::stop_token& stop, Judge judge)
{
    CheckedFile checked{pathText(path)};
    Result<LoadedLevel> loaded = loadLevel(path);
    if (!loaded) {
        checked.report.addUnreadable(loaded.error());
        return checked;
    }
    CheckSources sources = loadCheckSources(path, std::move(loaded->warnings));
    sources.stop = stop;
    for (const KeptReplay& kept : sources.replays)
        checked.replays.push_back(kept.path);
    judge(std::move(loaded->level), std::move(sources), checked);
    return checked;
}

} // namespace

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
                           const std::stop_token& stop, Level* level)
{
    return loadAndCheck(path, stop, [&](Level loaded, CheckSources sources, CheckedFile& checked) {
        if (level != nullptr)
            *level = loaded;
        // A large level is copied only if the World, which expands patterns, will not hold it as it was
        // written.
        std::optional<Level> written;
        if (!loaded.properties().patterns.empty())
            sources.written = &written.emplace(loaded);
        checked.report = checkLevel(World{std::move(loaded)}, sources, effort);
    });
}

CheckedFile checkLevelFileWith(std::span<const FigureSetting> settings, const std::filesystem::path& path,
                               const Effort& effort, const std::stop_token& stop)
{
    return loadAndCheck(path, stop, [&](const Level& loaded, CheckSources sources, CheckedFile& checked) {
        WhatIf found = checkWithSettings(loaded, settings, std::move(sources), effort);
        checked.report = std::move(found.report);
        checked.impact = std::move(found.impact);
    });
}

} // namespace weaver
