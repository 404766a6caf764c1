// With no arguments it starts PageBench.ts, which measures the page. That calls it back with LEVEL REPLAY
// REPEATS for the native baseline, and is told the milliseconds.

#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/sim/Playback.h"
#include "tests/support/Paths.h"

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

using namespace weaver;

int main(int count, char** words)
{
    if (count != 4) {
        const std::filesystem::path run = test::sourcePath("tests/game/web/run");
        execl(run.c_str(), run.c_str(), test::programPath("weaver").parent_path().parent_path().c_str(),
              test::sourcePath("tests/bench/web/PageBench.ts").c_str(), nullptr);
        std::perror(run.c_str());
        return 2;
    }
    const Result<LoadedLevel> loaded = loadLevel(words[1]);
    const Result<Replay> replay = loadReplay(words[2]);
    if (!loaded || !replay) {
        fmt::print(stderr, "{}\n", (loaded ? replay.error() : loaded.error()).describe());
        return 2;
    }
    const World world{loaded->level};
    const auto began = std::chrono::steady_clock::now();
    for (long left = std::strtol(words[3], nullptr, 10); left > 0; --left) {
        Playback playback{world, *replay};
        for (Events events; !playback.finished();)
            playback.step(events);
    }
    fmt::print("{}\n",
               std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - began}.count());
}
