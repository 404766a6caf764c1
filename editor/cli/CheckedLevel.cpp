#include "editor/cli/CheckedLevel.h"

#include "editor/audit/Audit.h"
#include "editor/cli/Parallel.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/sim/Playback.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// Leaves the replay in `kept` if the audit has a use for it.
CheckedFile checkReplay(const World& world, const std::filesystem::path& path,
                        const std::function<void()>& working, StoredReplay& kept)
{
    CheckedFile checked{pathText(path)};
    std::vector<Warning> warnings;
    Result<Replay> replay = loadReplay(path, &warnings);
    if (!replay) {
        checked.addUnreadable(replay.error());
        return checked;
    }
    Playback playback{world, *replay};
    for (Events events; !playback.finished() && !stopRequested(); playback.step(events))
        if (playback.ticks() % 4096 == 0)
            working();
    if (const ReplayResult result = playback.result(); !result.passed())
        checked.findings.push_back(
            {{"failing-replay", Severity::Error,
              fmt::format("replay {} {}", mention(pathText(path.filename())), result.describe())}});
    checked.addWarnings(warnings);
    if (replay->expect != Expectation::None)
        kept = {pathText(path.filename()), std::make_shared<const Replay>(std::move(*replay))};
    return checked;
}

} // namespace

void CheckedFile::addUnreadable(const Error& error)
{
    findings.push_back(
        {{std::string{kUnreadableRule}, Severity::Error, error.message}, error.line, error.column});
}

void CheckedFile::addWarnings(const std::vector<Warning>& warnings)
{
    for (const Warning& warning : warnings) {
        findings.push_back(
            {{warning.rule, Severity::Warning, warning.message}, warning.line, warning.column});
        if (!warning.entity.empty())
            findings.back().finding.entities.push_back(warning.entity);
    }
}

std::string CheckedFile::describe(const FileFinding& found) const
{
    const Finding& finding = found.finding;
    return Error{fmt::format("{}: {} [{}]", nameOf(finding.severity), finding.message, finding.rule), path,
                 found.line, found.column}
        .describe();
}

std::string CheckedFile::describe(const WaivedFinding& found) const
{
    const Finding& finding = found.finding;
    return Error{fmt::format("waived {}: {} [{}] because: {}", nameOf(finding.severity), finding.message,
                             finding.rule, found.reason),
                 path}
        .describe();
}

CheckedLevel checkLevel(const std::filesystem::path& path, const CheckOptions& options)
{
    CheckedLevel checked{{pathText(path)}};
    Result<LoadedLevel> loaded = loadLevel(path);
    if (!loaded) {
        checked.level.addUnreadable(loaded.error());
        return checked;
    }
    options.working();
    std::optional<Level> written;
    if (!loaded->level.properties().patterns.empty())
        written = loaded->level;
    const World world{std::move(loaded->level)};

    std::optional<Error> unlisted;
    const std::vector<std::filesystem::path> replays = storedReplaysOf(path, &unlisted);
    AuditSources sources{written ? &*written : nullptr, std::vector<StoredReplay>(replays.size()),
                         options.stop};
    checked.replays.resize(replays.size());
    forEachInParallel(replays.size(), options.jobs, [&](std::size_t index) {
        checked.replays[index] = checkReplay(world, replays[index], options.working, sources.replays[index]);
    });
    std::erase_if(sources.replays, [](const StoredReplay& stored) { return !stored.replay; });

    AuditReport report = auditWithSearches(world, sources, options.budget);
    for (Finding& finding : report.findings)
        checked.level.findings.push_back({std::move(finding)});
    checked.level.waived = std::move(report.waived);
    checked.level.addWarnings(loaded->warnings);
    if (unlisted)
        checked.level.addUnreadable({unlisted->describe()});
    return checked;
}

} // namespace weaver
