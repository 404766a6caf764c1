// The solver on levels whose answers are known by construction, under five sets of figures, beside the
// default ones. Times are CPU times on one core, and include making the World. To tune the solver, use other
// levels: WEAVER_BENCH_SEEDS="FIRST COUNT" chooses the seeds.

#include "editor/proof/Solver.h"
#include "shared/sim/Playback.h"
#include "tests/bench/proof/Timing.h"
#include "tests/editor/proof/FigureSets.h"
#include "tests/editor/proof/KnownLevel.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <cstdlib>
#include <sstream>

namespace weaver::test {
namespace {

/// Each gives a level and its unsolvable twin. The solver was tuned on other seeds.
struct Seeds {
    std::uint64_t first = 70'000;
    std::uint64_t count = 100;
};

Seeds seedsToUse()
{
    Seeds seeds;
    if (const char* const asked = std::getenv("WEAVER_BENCH_SEEDS"))
        std::istringstream{asked} >> seeds.first >> seeds.count;
    return seeds;
}

/// A route counts only if its bare inputs win in a World of their own.
bool isRight(const KnownLevel& known, const Proof& proof)
{
    return proof.verdict == Verdict::Solved
               ? known.solvable &&
                     playToEnd(World{known.level}, {.inputs = proof.route->inputs}).outcome == Outcome::Win
               : !known.solvable;
}

void knownLevelsUnder(benchmark::State& state, const Figures& figures)
{
    const Seeds seeds = seedsToUse();
    std::vector<double> times;
    double right = 0;
    double wrong = 0;
    for ([[maybe_unused]] auto once : state) {
        for (std::uint64_t seed = seeds.first; seed < seeds.first + seeds.count; ++seed) {
            for (const bool solvable : {true, false}) {
                const KnownLevel known = knownLevel(seed, solvable, figures);
                Proof proof;
                times.push_back(millisecondsOf([&] { proof = solve(World{known.level}); }));
                const bool decided = proof.verdict != Verdict::Unknown;
                if (decided && isRight(known, proof)) {
                    ++right;
                    continue;
                }
                wrong += decided ? 1 : 0;
                fmt::print("seed {} ({}): {}: {}\n", seed, known.recipe, nameOf(proof.verdict), proof.reason);
            }
        }
    }
    state.counters["levels"] = static_cast<double>(times.size());
    state.counters["decided_%"] = 100 * right / static_cast<double>(times.size());
    state.counters["wrong"] = wrong;
    state.counters["median_ms"] = percentile(times, 50);
    state.counters["p95_ms"] = percentile(times, 95);
    state.counters["worst_ms"] = percentile(times, 100);
    if (wrong > 0)
        state.SkipWithError("a wrong verdict");
    else if (state.counters["decided_%"] < 99)
        state.SkipWithError("under 99% were decided");
}

void defaultFigures(benchmark::State& state)
{
    knownLevelsUnder(state, {});
}

void figureSet(benchmark::State& state)
{
    const FigureSet& set = kFigureSets[static_cast<std::size_t>(state.range(0))];
    state.SetLabel(std::string{set.name});
    knownLevelsUnder(state, set.figures());
}

BENCHMARK(defaultFigures)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(figureSet)->DenseRange(0, std::ssize(kFigureSets) - 1)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace weaver::test

BENCHMARK_MAIN();
