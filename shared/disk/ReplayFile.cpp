#include "shared/disk/ReplayFile.h"

#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/level/Limits.h"

namespace weaver {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kReplayFolderEnding = ".replays";

} // namespace

Result<Replay> loadReplay(const fs::path& path, std::vector<Warning>* warnings)
{
    const Result<std::string> text = readTextFile(path);
    if (!text)
        return fail(text.error());
    return parseReplay(*text, pathText(path), warnings);
}

Result<> saveReplay(const Replay& replay, const fs::path& path)
{
    if (replay.length() > kMostReplayTicks)
        return fail({"cannot be written: it is " + pastTheReplayLimit(), pathText(path)});
    // If this fails, the write says so.
    std::error_code ignored;
    if (hasEnding(path.parent_path(), kReplayFolderEnding))
        fs::create_directory(path.parent_path(), ignored);
    return writeFileAtomically(path, formatReplay(replay));
}

fs::path replayFolderOf(const fs::path& levelPath)
{
    return levelStemOf(levelPath) += kReplayFolderEnding;
}

std::vector<fs::path> storedReplaysOf(const fs::path& levelPath, std::vector<Warning>* skipped)
{
    std::error_code ignored;
    std::vector folders{replayFolderOf(levelPath)};
    if (fs::is_symlink(levelPath, ignored) && fs::exists(levelPath, ignored))
        if (fs::path real = replayFolderOf(fs::canonical(levelPath, ignored));
            !fs::equivalent(real, folders.front(), ignored))
            folders.push_back(std::move(real));

    const auto skip = [&](const char* rule, const fs::path& path, const std::string& why) {
        if (skipped != nullptr)
            skipped->push_back({rule, mention(pathText(path.filename())) + ' ' + why, pathText(levelPath)});
    };
    std::vector<fs::path> replays;
    for (const fs::path& folder : folders) {
        if (!fs::exists(fs::symlink_status(folder, ignored)))
            continue;
        std::vector<fs::path> hidden;
        const Result<std::vector<fs::path>> paths = listFolder(folder, &hidden);
        if (!paths) {
            skip("unreadable", folder, paths.error().message);
            continue;
        }
        for (const fs::path& path : hidden)
            if (hasEnding(path, ".json") && loadReplay(path))
                skip("skipped-file", path, "is among the replays and is not played: its name is hidden");
        for (const fs::path& path : *paths) {
            if (hasEnding(path, ".json"))
                replays.push_back(path);
            else
                skip("skipped-file", path,
                     "is among the replays and is not played: only files that end in .json are");
        }
    }
    return replays;
}

} // namespace weaver
