#include "editor/playtest/RunSet.h"

#include "editor/proof/Parallel.h"
#include "shared/core/Text.h"
#include "shared/format/BugReport.h"
#include "shared/format/JsonOutline.h"
#include "shared/format/PathText.h"
#include "shared/format/ReplayJson.h"
#include "shared/level/LevelHash.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <map>

namespace weaver::playtest {
namespace {

/// Leaves what a playtest needs, with the same ticks always written as the same entries.
Replay slimmed(const Replay& full)
{
    Replay replay{.expect = full.expect,
                  .start = full.start,
                  .rulesVersion = full.rulesVersion,
                  .levelHash = full.levelHash,
                  .hashes = full.hashes,
                  .room = full.room,
                  .notes = full.notes,
                  .levelName = full.levelName};
    replay.inputs.reserve(full.inputs.size());
    for (const auto& [ticks, input] : full.inputs)
        replay.append(input, ticks);
    std::erase_if(replay.hashes, [end = replay.length()](const HashMark& mark) { return mark.tick > end; });
    return replay;
}

/// A report's run is of the level inside it, whatever its replay says.
Replay runOf(BugReport report)
{
    const Hash hash = levelHash(report.level);
    if (report.replay.levelHash.value_or(hash) != hash)
        report.replay.hashes.clear();
    report.replay.levelHash = hash;
    report.replay.levelName = report.level.properties().name;
    return std::move(report.replay);
}

Result<std::vector<FiledRun>> runsIn(const RunFile& file, std::string_view text,
                                     std::vector<Warning>& warnings)
{
    constexpr std::array<std::string_view, 7> kOtherFormats{
        "weaver-level", "weaver-pack",    "weaver-entities", "weaver-patterns",
        "weaver-save",  "weaver-records", "weaver-settings"};
    const std::string name = pathText(file.path);
    const std::string format = statedFormatOf(text);
    const auto isA = [&](std::string_view wanted, std::string_view ending) {
        return format == wanted || (!format.starts_with("weaver-") && hasEnding(file.path, ending));
    };
    std::vector<FiledRun> runs;
    if (std::ranges::count(kOtherFormats, format) > 0) {
        if (!file.found)
            return fail(
                {fmt::format("this is a `{}` file, not a file of runs, a replay or a bug report", format),
                 name});
    } else if (isA("weaver-replay", kReplayEnding)) {
        const Result<Replay> replay = parseReplay(text, name, &warnings);
        if (!replay)
            return fail(replay.error());
        runs.push_back({{.replay = slimmed(*replay)}, name});
    } else if (isA("weaver-bug-report", kBugReportEnding)) {
        Result<BugReport> report = parseBugReport(text, name, &warnings);
        if (!report)
            return fail(report.error());
        runs.push_back({{.replay = slimmed(runOf(std::move(*report)))}, name, 0, true});
    } else {
        Result<std::vector<PlayedRun>> played = parseRuns(text, name, &warnings);
        if (!played)
            return fail(played.error());
        for (PlayedRun& run : *played)
            runs.push_back({{run.id, run.end, slimmed(std::exchange(run.replay, {}))},
                            name,
                            static_cast<int>(runs.size()) + 1});
    }
    return runs;
}

Hash hashOfInputs(const Replay& replay)
{
    Hasher hasher;
    for (const auto& [ticks, input] : replay.inputs)
        hasher.add(ticks).add(input.bits());
    return hasher.value();
}

/// Runs with ids are the same if their ids say so. One with no id is the same as any with its very inputs. A
/// bug report is also the same as the run that the player went on with.
std::vector<bool> findRepeats(std::span<const FiledRun> runs)
{
    std::vector<bool> repeats(runs.size());
    std::map<Hash, std::vector<std::size_t>> byId;
    std::map<Hash, std::vector<std::size_t>> byInputs;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (!runs[index].id)
            continue;
        std::vector<std::size_t>& same = byId[*runs[index].id];
        repeats[index] = std::ranges::any_of(
            same, [&](std::size_t known) { return supersedes(runs[known], runs[index]); });
        if (repeats[index])
            continue;
        for (const std::size_t known : same)
            repeats[known] = repeats[known] || supersedes(runs[index], runs[known]);
        same.push_back(index);
        byInputs[hashOfInputs(runs[index].replay)].push_back(index);
    }
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const FiledRun& run = runs[index];
        if (run.id)
            continue;
        const auto holdsIt = [&](const FiledRun& other) { return beginsWith(other.replay, run.replay); };
        std::vector<std::size_t>& same = byInputs[hashOfInputs(run.replay)];
        repeats[index] = std::ranges::any_of(same, [&](std::size_t known) { return holdsIt(runs[known]); }) ||
                         (run.fromBugReport && std::ranges::any_of(runs, [&](const FiledRun& other) {
                              return other.id && holdsIt(other);
                          }));
        if (!repeats[index])
            same.push_back(index);
    }
    return repeats;
}

std::size_t commonFolderOf(std::span<const FiledRun> runs)
{
    std::string_view common = runs.empty() ? std::string_view{} : runs.front().file;
    for (const FiledRun& run : runs)
        common = {common.begin(), std::ranges::mismatch(common, run.file).in1};
    return common.rfind('/') + 1;
}

} // namespace

std::string statedFormatOf(std::string_view text)
{
    // It nearly always comes first, so the rest need not be scanned.
    for (const std::string_view part : {text.substr(0, 256), text}) {
        const JsonOutline outline = outlineJson(part);
        if (const JsonOutline::Member* format = outline.find("format");
            format != nullptr && (format != &outline.members.back() || part.size() == text.size()))
            return lowercase(format->value);
    }
    return {};
}

std::string Progress::describe() const
{
    return fmt::format("{} {} of {}", stage == Stage::Reading ? "reading file" : "playing run",
                       withThousands(done), withThousands(total));
}

std::string RunSet::nameOf(std::size_t run) const
{
    std::string_view file = std::string_view{runs[run].file}.substr(commonFolder);
    if (runs[run].number == 0)
        return std::string{file};
    if (file.ends_with(kRunsEnding))
        file.remove_suffix(kRunsEnding.size());
    return fmt::format("{}, run {}", file, runs[run].number);
}

RunSet readRuns(std::span<const RunFile> files, const ReadText& readText, const OnProgress& onProgress,
                const std::stop_token& stop)
{
    std::vector<Result<std::vector<FiledRun>>> read(files.size());
    std::vector<std::vector<Warning>> warnings(files.size());
    std::atomic<std::size_t> done = 0;
    forEachInParallel(files.size(), stop, [&](std::size_t index) {
        const Result<std::string> text = readText(files[index].path);
        read[index] = text ? runsIn(files[index], *text, warnings[index]) : fail(text.error());
        if (onProgress)
            onProgress({Progress::Stage::Reading, ++done, files.size()});
    });

    RunSet set;
    std::vector<FiledRun> all;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (read[index])
            std::ranges::move(*read[index], std::back_inserter(all));
        else
            set.skipped.push_back(read[index].error());
        std::ranges::move(warnings[index], std::back_inserter(set.warnings));
    }
    const std::vector<bool> repeats = findRepeats(all);
    for (std::size_t index = 0; index < all.size(); ++index)
        if (!repeats[index])
            set.runs.push_back(std::move(all[index]));
    set.repeats = all.size() - set.runs.size();
    set.commonFolder = commonFolderOf(set.runs);
    return set;
}

} // namespace weaver::playtest
