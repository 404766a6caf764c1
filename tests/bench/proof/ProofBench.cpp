// The solver on 200 levels whose answers are known by construction, beside a plain A*; on the campaign; and
// at the limit of its memory. Times are CPU times, in all threads, and include making the World.

#include "editor/proof/Reach.h"
#include "editor/proof/Solver.h"
#include "shared/disk/LevelFile.h"
#include "tests/bench/proof/PlainAStar.h"
#include "tests/bench/proof/Timing.h"
#include "tests/editor/proof/KnownLevel.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/Paths.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <numeric>

namespace weaver::test {
namespace {

/// Pairs of a level and its twin. The solver was tuned on other seeds.
constexpr std::uint64_t kFirstSeed = 50'000;
constexpr std::uint64_t kPairs = 100;
/// The baseline gives up here, so its times are less than it would need.
constexpr std::int64_t kBaselineBudget = 3'000'000;

double sumOf(const std::vector<double>& times)
{
    return std::accumulate(times.begin(), times.end(), 0.0);
}

/// Solves every level of one kind, and sets the counters. Returns the times.
std::vector<double> decideKnownLevels(benchmark::State& state, bool solvable)
{
    std::vector<double> times;
    double right = 0;
    double wrong = 0;
    for (std::uint64_t seed = kFirstSeed; seed < kFirstSeed + kPairs; ++seed) {
        const Level level = knownLevel(seed, solvable).level;
        Verdict verdict{};
        times.push_back(millisecondsOf([&] { verdict = solve(World{level}).verdict; }));
        if (verdict != Verdict::Unknown)
            ++((verdict == Verdict::Solved) == solvable ? right : wrong);
    }
    state.counters["decided_%"] = 100 * right / kPairs;
    state.counters["wrong"] = wrong;
    state.counters["median_ms"] = percentile(times, 50);
    state.counters["p95_ms"] = percentile(times, 95);
    state.counters["worst_ms"] = percentile(times, 100);
    if (wrong > 0)
        state.SkipWithError("a wrong verdict");
    return times;
}

void solvableLevels(benchmark::State& state)
{
    for ([[maybe_unused]] auto once : state) {
        const std::vector<double> ours = decideKnownLevels(state, true);
        std::vector<double> plain;
        double solved = 0;
        for (std::uint64_t seed = kFirstSeed; seed < kFirstSeed + kPairs; ++seed) {
            const Level level = knownLevel(seed, true).level;
            plain.push_back(
                millisecondsOf([&] { solved += winsByPlainAStar(World{level}, kBaselineBudget) ? 1 : 0; }));
        }
        state.counters["astar_solved_%"] = 100 * solved / kPairs;
        state.counters["astar_median_ms"] = percentile(plain, 50);
        state.counters["speedup_median"] = percentile(plain, 50) / percentile(ours, 50);
        state.counters["speedup_total"] = sumOf(plain) / sumOf(ours);
    }
}

void unsolvableLevels(benchmark::State& state)
{
    for ([[maybe_unused]] auto once : state)
        decideKnownLevels(state, false);
}

Level campaignLevel(const benchmark::State& state)
{
    return loadLevel(sourcePath("levels/campaign/level-" + std::to_string(state.range(0)) + ".level.json"))
        ->level;
}

void campaign(benchmark::State& state)
{
    const Level level = campaignLevel(state);
    for ([[maybe_unused]] auto each : state) {
        const Proof answer = *solve(World{level}, {.allShards = state.range(1) != 0});
        state.counters["ticks"] = static_cast<double>(answer.simulated);
        if (answer.verdict != Verdict::Solved)
            state.SkipWithError("not solved");
    }
}

void lastProofAgain(benchmark::State& state)
{
    const World world{campaignLevel(state)};
    const Replay route = *solve(world).route;
    for ([[maybe_unused]] auto each : state)
        benchmark::DoNotOptimize(proveByReplay(world, route));
}

void reachOverlay(benchmark::State& state)
{
    const World world{campaignLevel(state)};
    for ([[maybe_unused]] auto each : state)
        benchmark::DoNotOptimize(analyseReach(world));
}

/// Rows of ledges for two actors, with a ferry and a key on every few, and a goal that seems within reach. A
/// lantern in each world fills the tunnel to it, so with the throw forbidden the search goes on to the end of
/// its budget.
Level maze(int pieces)
{
    using enum EntityType;
    const int across = pieces < 10'000 ? 40 : 4000;
    const int rows = pieces / across;
    LevelBuilder builder{4 * across + 40, 2 * rows + 10};
    builder.rules({.hearts = 1}).add(Aria, {1, 2.0 * rows + 5}).add(Shadow, {2, 2.0 * rows + 5});
    builder.add(Platform, {0, 2.0 * rows + 6, 4.0 * across, 1});
    for (int piece = 0; piece < pieces; ++piece) {
        const int row = piece / across;
        const TileRect rect{piece % across * 4.0 + row % 2, 2.0 * row + 6, 2, 0.5};
        builder.add(piece % 37 == 0 ? MovingPlatform : Ledge, rect);
        if (piece % 37 == 0)
            builder.with(Field::Travel, Pair{2, 0});
        if (piece % (pieces / 20) == 1)
            builder.add(Key, {rect.x, rect.y - 1});
    }
    const double x = 4.0 * across;
    builder.add(Platform, {x, 6, 30, 1}).add(Wall, {x, 0, 30, 5}).add(Wall, {x + 29, 5});
    for (const char* world : {"normal", "mirror"})
        builder.add(Lantern, {x + 20, 5})
            .with(Field::Vision, 0.0)
            .with(Field::Patrol, Pair{0, 0})
            .with(Field::World, std::string{world});
    return builder.add(Goal, {x + 28, 5}).with(Field::For, std::string{"aria"}).build();
}

void wholeDefaultBudget(benchmark::State& state)
{
    const World world{maze(static_cast<int>(state.range(0)))};
    Task task;
    task.most[Action::Throw] = 0;
    for ([[maybe_unused]] auto once : state)
        state.counters["ticks"] = static_cast<double>(solve(world, task)->simulated);
    state.counters["peak_MB"] = peakMegabytes();
}

BENCHMARK(campaign)
    ->ArgNames({"level", "shards"})
    ->ArgsProduct({{1, 2, 3}, {0, 1}})
    ->Unit(benchmark::kMillisecond);
BENCHMARK(lastProofAgain)->ArgName("level")->Arg(3)->Unit(benchmark::kMillisecond);
BENCHMARK(reachOverlay)->ArgName("level")->Arg(3)->Unit(benchmark::kMillisecond);
BENCHMARK(unsolvableLevels)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(wholeDefaultBudget)
    ->ArgName("pieces")
    ->Arg(400)
    ->Arg(4000)
    ->Arg(100'000)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(solvableLevels)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace weaver::test

BENCHMARK_MAIN();
