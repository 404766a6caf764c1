#pragma once

#include "tests/support/Paths.h"

#include <array>
#include <string>

// The levels of the first release, by the names of their files. Seeded tests and benchmarks draw from these,
// so that a new level changes neither their cases nor their time.

namespace weaver::test {

inline constexpr std::array kCampaignLevels{"level-1", "level-2", "level-3"};
inline constexpr std::array kFirstEchoLevels{
    "a-step-up", "clockwork",      "first-echo", "hall-of-mirrors", "let-go",
    "the-ferry", "the-last-light", "the-shrine", "thin-ice",        "three-steps-behind"};

inline std::filesystem::path echoLevelPath(const std::string& name)
{
    return sourcePath("levels/echoes/" + name + ".level.json");
}

} // namespace weaver::test
