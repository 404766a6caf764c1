#include "editor/report/RunFiles.h"

#include "shared/disk/Files.h"
#include "shared/format/BugReport.h"

#include <algorithm>

namespace weaver::playtest {
namespace {

void addRunFilesIn(const std::filesystem::path& folder, std::vector<RunFile>& files,
                   std::vector<Error>& errors, const std::stop_token& stop)
{
    const auto paths = listFolder(folder);
    if (!paths) {
        errors.push_back(paths.error());
        return;
    }
    for (const std::filesystem::path& path : *paths) {
        std::error_code ignored;
        if (stop.stop_requested())
            return;
        if (std::filesystem::is_directory(std::filesystem::symlink_status(path, ignored)))
            addRunFilesIn(path, files, errors, stop);
        else if (hasEnding(path, ".json") && !hasEnding(path, ".level.json"))
            files.push_back({path, true});
    }
}

} // namespace

bool holdsRuns(const std::filesystem::path& path)
{
    if (const auto inside = listFolder(path))
        return std::ranges::any_of(*inside, [](const std::filesystem::path& file) {
            return hasEnding(file, kRunsEnding) || hasEnding(file, kBugReportEnding);
        });
    if (hasEnding(path, kRunsEnding))
        return true;
    // A level may be large, and is not worth reading twice.
    return hasEnding(path, ".json") && !hasEnding(path, ".level.json") &&
           statedFormatOf(readTextFile(path).value_or("")) == kRunsFormatName;
}

RunSet loadRuns(std::span<const std::filesystem::path> paths, const OnProgress& onProgress,
                const std::stop_token& stop)
{
    std::vector<RunFile> listed;
    std::vector<Error> errors;
    for (const std::filesystem::path& path : paths) {
        const std::size_t before = listed.size() + errors.size();
        if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
            addRunFilesIn(path, listed, errors, stop);
        else
            listed.push_back({path});
        if (listed.size() + errors.size() == before)
            errors.push_back({"this folder holds no file of runs, replay or bug report", pathText(path)});
    }
    RunSet set = readRuns(listed, readTextFile, onProgress, stop);
    set.skipped.insert(set.skipped.begin(), errors.begin(), errors.end());
    return set;
}

} // namespace weaver::playtest
