#pragma once

#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"
#include "tests/support/Paths.h"

#include <map>
#include <string>
#include <vector>

// Each of these throws if a file cannot be read, which fails the test.

namespace weaver::test {

/// The teaching levels come first.
constexpr std::size_t kTeachingLevels = 5;

inline std::vector<std::filesystem::path> echoPaths()
{
    const Pack pack = loadPack(sourcePath("levels/echoes")).value();
    std::vector<std::filesystem::path> paths;
    paths.reserve(pack.levels.size());
    for (const PackLevel& level : pack.levels)
        paths.push_back(level.path);
    return paths;
}

/// By the names of their files, less the ending.
inline std::map<std::string, Replay> replaysOf(const std::filesystem::path& level)
{
    std::map<std::string, Replay> replays;
    for (const std::filesystem::path& path : storedReplaysOf(level))
        replays[path.stem().stem().string()] = loadReplay(path).value();
    return replays;
}

} // namespace weaver::test
