// The rows of VerdictBench for `weaver slack` with no replay, and for the design report. Both programs are
// run as a user would, and timed by the clock.

#include "shared/format/LevelText.h"
#include "tests/bench/proof/Released.h"
#include "tests/bench/proof/Timing.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/EchoRoom.h"
#include "tests/editor/proof/KnownLevel.h"
#include "tests/support/FirstLevels.h"
#include "tests/support/Paths.h"
#include "tests/support/Shipped.h"

#include <benchmark/benchmark.h>

#include <fstream>

namespace weaver::test {
namespace {

/// The words of each call, from the command on.
using Calls = std::vector<std::vector<std::string>>;

/// Saves a level for each of `count` seeds that were not used for tuning, and gives the calls of `slack` on
/// them.
template <class Make>
Calls slackOfGenerated(const std::filesystem::path& folder, std::uint64_t count, Make make)
{
    constexpr std::uint64_t kFirstSlackSeed = 600'000;
    const char* percent = std::getenv("WEAVER_BENCH_PERCENT");
    count = std::max<std::uint64_t>(1, count * (percent != nullptr ? std::stoul(percent) : 100) / 100);
    Calls calls;
    for (std::uint64_t seed = kFirstSlackSeed; seed < kFirstSlackSeed + count; ++seed) {
        calls.push_back({"slack", (folder / (std::to_string(seed) + ".level.json")).string()});
        std::ofstream{calls.back()[1]} << formatLevel(make(seed));
    }
    return calls;
}

Calls slackOfTwoActors(const std::filesystem::path& folder)
{
    return slackOfGenerated(folder, 20, [](std::uint64_t seed) { return knownLevel(seed, true).level; });
}

Calls slackOfEchoRooms(const std::filesystem::path& folder)
{
    return slackOfGenerated(folder, kEchoIdeaNames.size(), [](std::uint64_t seed) {
        return drawn(echoRoom(static_cast<EchoIdea>(seed % kEchoIdeaNames.size()), seed));
    });
}

Calls slackOfShippedRooms(const std::filesystem::path& /*folder*/)
{
    Calls calls;
    for (const char* name : kFirstEchoLevels) {
        const Level level = shippedLevel(echoLevelPath(name));
        for (const Room& room : level.properties().rooms)
            calls.push_back({"slack", echoLevelPath(name).string(), "--room", room.name});
    }
    return calls;
}

Calls reportsOfEchoLevels(const std::filesystem::path& folder)
{
    Calls calls;
    for (const char* name : kFirstEchoLevels)
        calls.push_back({"report", echoLevelPath(name).string(), "--out",
                         (folder / ("report-" + std::to_string(calls.size()) + ".md")).string()});
    return calls;
}

void commands(benchmark::State& state, Calls (*callsIn)(const std::filesystem::path&))
{
    const Released release;
    const Calls calls = callsIn(release.folder());
    const auto runAll = [&](const std::string& program, const std::string& prefix) {
        std::vector<double> times;
        for (std::vector<std::string> words : calls) {
            words.insert(words.begin(), program);
            const ProgramRun run = runQuietly(std::move(words));
            times.push_back(run.byClock);
            state.counters[prefix + "passed"] += static_cast<double>(run.status == 0);
        }
        state.counters[prefix + "median_ms"] = percentile(times, 50);
        state.counters[prefix + "p90_ms"] = percentile(times, 90);
        state.counters[prefix + "longest_ms"] = percentile(times, 100);
    };
    for ([[maybe_unused]] auto once : state)
        runAll(programPath("weaver").string(), "");
    if (release.isThere())
        runAll(release.program(), "release_");
    state.counters["calls"] = static_cast<double>(calls.size());
}

void runCommandsOnce(benchmark::internal::Benchmark* row)
{
    row->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(commands, slackOfTwoActors, slackOfTwoActors)->Apply(runCommandsOnce);
BENCHMARK_CAPTURE(commands, slackOfEchoRooms, slackOfEchoRooms)->Apply(runCommandsOnce);
BENCHMARK_CAPTURE(commands, slackOfShippedRooms, slackOfShippedRooms)->Apply(runCommandsOnce);
BENCHMARK_CAPTURE(commands, reportsOfEchoLevels, reportsOfEchoLevels)->Apply(runCommandsOnce);

} // namespace
} // namespace weaver::test
