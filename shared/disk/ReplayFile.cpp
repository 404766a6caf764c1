#include "shared/disk/ReplayFile.h"

#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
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

std::vector<fs::path> storedReplaysOf(const fs::path& levelPath, std::optional<Error>* error)
{
    const fs::path folder = replayFolderOf(levelPath);
    std::error_code ignored;
    if (!fs::is_directory(folder, ignored))
        return {};
    Result<std::vector<fs::path>> paths = listFolder(folder);
    if (!paths && error != nullptr)
        *error = paths.error();
    if (!paths)
        return {};
    std::erase_if(*paths, [](const fs::path& path) { return !hasEnding(path, ".json"); });
    return std::move(*paths);
}

} // namespace weaver
