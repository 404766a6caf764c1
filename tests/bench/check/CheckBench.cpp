// `weaver check` on all the shipped levels. The target is 30 s on two cores. The baseline leaves out the
// searches, so it only plays the replays and runs the audit.

#include "editor/cli/LevelList.h"
#include "editor/proof/Parallel.h"
#include "shared/disk/Files.h"
#include "tests/support/Paths.h"

#include <benchmark/benchmark.h>

#include <atomic>

namespace weaver::test {
namespace {

void checkShipped(benchmark::State& state, const Effort& effort)
{
    const JobLimit jobs{static_cast<std::size_t>(state.range(0))};
    for ([[maybe_unused]] auto _ : state) {
        const std::vector<std::filesystem::path> levels = listLevels({pathText(sourcePath("levels"))}).levels;
        std::atomic<int> passed = 0;
        forEachInParallel(levels.size(), {}, [&](std::size_t index) {
            passed +=
                static_cast<int>(checkLevelFile(levels[index], effort, {}).report.grade() == Grade::Passed);
        });
        state.counters["levels"] = static_cast<double>(levels.size());
        state.counters["passed"] = passed.load();
    }
}

constexpr auto kSeconds = benchmark::kSecond;
BENCHMARK_CAPTURE(checkShipped, standard, kStandardEffort)
    ->ArgName("jobs")
    ->Arg(2)
    ->Arg(1)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(kSeconds);
BENCHMARK_CAPTURE(checkShipped, noSearch, effortOf(0))
    ->ArgName("jobs")
    ->Arg(2)
    ->UseRealTime()
    ->Unit(kSeconds);

} // namespace
} // namespace weaver::test

BENCHMARK_MAIN();
