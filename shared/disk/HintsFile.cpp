#include "shared/disk/HintsFile.h"

#include "shared/core/StableSort.h"
#include "shared/disk/Files.h"
#include "shared/disk/ReplayFile.h"
#include "shared/format/PathText.h"

#include <span>

namespace weaver {

std::vector<Replay> storedWinsOf(const std::filesystem::path& levelPath)
{
    std::vector<Replay> wins;
    std::ptrdiff_t named = 0;
    for (const std::filesystem::path& file : storedReplaysOf(levelPath))
        if (Result<Replay> replay = loadReplay(file); replay && replay->expect == Expectation::Win)
            wins.insert(file.filename() == "win.replay.json" ? wins.begin() + named++ : wins.end(),
                        std::move(*replay));
    stableSort(std::span{wins.begin() + named, wins.end()}, {}, &Replay::length);
    return wins;
}

Result<LevelHints> loadHints(const std::filesystem::path& levelPath)
{
    LevelHints stored{.routes = storedWinsOf(levelPath)};
    const std::filesystem::path file = hintsFileOf(levelPath);
    if (std::error_code ignored; !stored.routes.empty() || !std::filesystem::exists(file, ignored))
        return stored;
    const Result<std::string> text = readTextFile(file);
    if (!text)
        return fail(text.error());
    return parseHints(*text, pathText(file));
}

} // namespace weaver
