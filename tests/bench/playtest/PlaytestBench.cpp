// The real `weaver playtest --out` on 1,000 runs of five minutes, with a terminal for its progress. The
// target is 10 s and 200 MB. The baseline only parses the same files and plays each run once, on one thread.
// WEAVER_RUNS sets another number of runs.

#include "shared/format/PathText.h"
#include "shared/level/LevelEdit.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "tests/editor/playtest/GeneratedPlayer.h"
#include "tests/support/Paths.h"
#include "tests/support/RandomInput.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <fstream>

namespace weaver::test {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr Tick kRunTicks = 5 * 60 * kTicksPerSecond;

/// Learners of Let Go, in the game's files of twenty runs. Nearly all win, so each is also judged for cheese.
Level writeLearners(const fs::path& folder, std::uint64_t count)
{
    constexpr auto kLevel = "levels/echoes/let-go.level.json";
    const GeneratedPlayer player{kLevel};
    std::vector<PlayedRun> runs;
    for (std::uint64_t seed = 1000, written = 0; written < count; ++seed) {
        // A lucky try may win early.
        if (PlayedRun run = player.play(seed, kRunTicks, 30); run.replay.length() >= kRunTicks)
            runs.push_back(std::move(run));
        if (runs.size() == 20 || written + runs.size() == count) {
            written += runs.size();
            std::ofstream{folder / fmt::format("{}.runs.json", written)}
                << formatRuns(std::exchange(runs, {}));
        }
    }
    return shippedLevel(kLevel);
}

/// Random play of Level 3 with no hearts to lose and no goal, each a whole recording with its tracks.
Level writeRecordings(const fs::path& folder, std::uint64_t count)
{
    Level level = shippedLevel("levels/campaign/level-3.level.json");
    LevelEdit edit{.remove = {"goal"}, .properties = level.properties()};
    edit.properties->rules.hearts.reset();
    applyEdit(level, std::move(edit));
    const World world{level};
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        Recorder recorder{world};
        RandomInput player{seed};
        for (Events events; recorder.ticks() < kRunTicks;)
            recorder.step(player.next(), events);
        std::ofstream{folder / fmt::format("{}.replay.json", seed)} << formatReplay(recorder.replay());
    }
    return level;
}

double secondsSince(Clock::time_point start)
{
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Returns the seconds that it took, by the clock, or nothing if it failed.
std::optional<double> runTheCommand(const fs::path& folder, benchmark::UserCounters& counters)
{
    const std::string program = pathText(programPath("weaver"));
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0)
        return std::nullopt;
    const int errors = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    const Clock::time_point start = Clock::now();
    const pid_t child = fork();
    if (child == 0) {
        if (chdir(folder.c_str()) == 0 && dup2(errors, STDERR_FILENO) >= 0 &&
            dup2(creat("out.txt", 0600), STDOUT_FILENO) >= 0)
            execl(program.c_str(), "weaver", "playtest", "a.level.json", "runs", "--out", "heat.png",
                  nullptr);
        _exit(1);
    }
    close(errors);
    double silence = 0;
    std::array<char, 4096> shown{};
    for (bool more = true; more;) {
        const Clock::time_point asked = Clock::now();
        more = read(terminal, shown.data(), shown.size()) > 0;
        silence = std::max(silence, secondsSince(asked));
    }
    close(terminal);
    int status = 1;
    rusage used{};
    wait4(child, &status, 0, &used);
    counters["cpu_s"] = static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                        static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
    counters["peak_MB"] = static_cast<double>(used.ru_maxrss) / 1024;
    counters["longest_silence_s"] = silence;
    return status == 0 ? std::optional{secondsSince(start)} : std::nullopt;
}

void playEachOnce(const World& world, const fs::path& folder, benchmark::UserCounters& counters)
{
    const std::clock_t start = std::clock();
    for (const fs::directory_entry& file : fs::directory_iterator{folder}) {
        const std::string text = bytesOf(file);
        counters["files_MB"].value += static_cast<double>(text.size()) / (1 << 20);
        for (const PlayedRun& run : hasEnding(file, kRunsEnding)
                                        ? *parseRuns(text, "")
                                        : std::vector<PlayedRun>{{.replay = *parseReplay(text, "")}})
            counters["minutes"].value += playToEnd(world, run.replay).ticks / (60.0 * kTicksPerSecond);
    }
    counters["baseline_s"] = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void readRuns(benchmark::State& state, Level (*write)(const fs::path&, std::uint64_t))
{
    const QTemporaryDir scratch;
    const fs::path folder = scratch.path().toStdString();
    fs::create_directory(folder / "runs");
    const int asked = qEnvironmentVariableIntValue("WEAVER_RUNS");
    const World world{write(folder / "runs", asked > 0 ? static_cast<std::uint64_t>(asked) : 1000)};
    std::ofstream{folder / "a.level.json"} << formatLevel(world.level());
    for ([[maybe_unused]] auto _ : state) {
        const std::optional<double> seconds = runTheCommand(folder, state.counters);
        if (!seconds) {
            state.SkipWithError("the command failed");
            return;
        }
        state.SetIterationTime(*seconds);
    }
    const std::string said = bytesOf(folder / "out.txt");
    state.SetLabel(said.substr(0, said.find_first_of(";\n")));
    playEachOnce(world, folder / "runs", state.counters);
}

BENCHMARK_CAPTURE(readRuns, learners, writeLearners)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(readRuns, recordings, writeRecordings)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace weaver::test

BENCHMARK_MAIN();
