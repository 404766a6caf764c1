// The replay bench on long runs of random play in Level 3, which is given no goal and no hearts to lose.

#include "editor/analysis/Trail.h"
#include "editor/replay/Timeline.h"
#include "shared/disk/LevelFile.h"
#include "shared/level/LevelEdit.h"
#include "shared/sim/Recorder.h"
#include "tests/support/Paths.h"
#include "tests/support/RandomInput.h"

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <chrono>

using namespace weaver;

namespace {

std::shared_ptr<const World> endlessLevel()
{
    Level level = loadLevel(test::sourcePath("levels/campaign/level-3.level.json")).value().level;
    LevelEdit edit{.remove = {"goal"}, .properties = level.properties()};
    edit.properties->rules.hearts.reset();
    applyEdit(level, std::move(edit));
    return std::make_shared<World>(std::move(level));
}

std::shared_ptr<const Replay> randomRun(const World& world, std::int64_t minutes)
{
    Recorder recorder{world};
    test::RandomInput player{1};
    for (Events events; recorder.ticks() < minutes * 60 * kTicksPerSecond;)
        recorder.step(player.next(), events);
    return std::make_shared<Replay>(recorder.replay());
}

double heapMegabytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

/// `heap_MB` is what the replay and its timeline hold, and `worst_ms` the slowest seek by the clock.
void seekAnywhere(benchmark::State& timing)
{
    const auto world = endlessLevel();
    const double before = heapMegabytes();
    const auto timeline = Timeline::build(world, randomRun(*world, timing.range(0)));
    timing.counters["heap_MB"] = heapMegabytes() - before;
    Random random{1};
    std::chrono::duration<double, std::milli> worst{};
    while (timing.KeepRunning()) {
        const auto start = std::chrono::steady_clock::now();
        benchmark::DoNotOptimize(timeline->at(random.between(0, timeline->end())).ticks());
        worst = std::max<decltype(worst)>(worst, std::chrono::steady_clock::now() - start);
    }
    timing.counters["worst_ms"] = worst.count();
}

/// The baseline: with no keyframes, a seek to the end plays all of it.
void playFromTheStart(benchmark::State& timing)
{
    const auto world = endlessLevel();
    const auto replay = randomRun(*world, timing.range(0));
    while (timing.KeepRunning())
        benchmark::DoNotOptimize(playToEnd(*world, *replay).ticks);
}

void buildTimeline(benchmark::State& timing)
{
    const auto world = endlessLevel();
    const auto replay = randomRun(*world, timing.range(0));
    while (timing.KeepRunning())
        benchmark::DoNotOptimize(Timeline::build(world, replay));
}

/// As during a drag: in a World that is new each time, so its cache is cold. Making that World counts.
void traceAgain(benchmark::State& timing)
{
    const auto world = endlessLevel();
    const auto replay = randomRun(*world, timing.range(0));
    while (timing.KeepRunning())
        benchmark::DoNotOptimize(trailOf(World{world->level()}, *replay));
}

} // namespace

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    for (const auto& [name, run] : {std::pair{"seek", &seekAnywhere},
                                    {"playFromTheStart", &playFromTheStart},
                                    {"buildTimeline", &buildTimeline}})
        benchmark::RegisterBenchmark(name, run)->ArgName("minutes")->Arg(60)->Arg(600)->Unit(
            benchmark::kMillisecond);
    benchmark::RegisterBenchmark("trail", traceAgain)
        ->ArgName("minutes")
        ->Arg(1)
        ->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
}
