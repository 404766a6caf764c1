#pragma once

#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "tests/support/Paths.h"

#include <string>

// Each of these throws if its file cannot be read, which fails the test.

namespace weaver::test {

/// `number` is from 1.
inline std::filesystem::path campaignPath(int number)
{
    return sourcePath("levels/campaign/level-" + std::to_string(number) + ".level.json");
}

inline Level campaignLevel(int number)
{
    return loadLevel(campaignPath(number)).value().level;
}

inline Replay campaignReplay(int number, const std::string& name)
{
    return loadReplay(replayFolderOf(campaignPath(number)) / (name + std::string{kReplayEnding})).value();
}

} // namespace weaver::test
