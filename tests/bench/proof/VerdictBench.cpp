// How soon the solver gives a verdict, beside the first release's, which `build-release` makes. Our times are
// by the clock, on every core, and include making the World. The release has one thread, so its times are the
// processor's. No seed here was used for tuning. WEAVER_BENCH_PERCENT=10 runs a tenth of the seeds.

#include "editor/proof/Parallel.h"
#include "tests/bench/proof/Released.h"
#include "tests/bench/proof/Timing.h"
#include "tests/editor/proof/Corridor.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/EchoRoom.h"
#include "tests/editor/proof/EditedLevel.h"
#include "tests/editor/proof/KnownLevel.h"
#include "tests/support/FirstLevels.h"
#include "tests/support/Shipped.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <chrono>
#include <deque>
#include <future>

namespace weaver::test {
namespace {

constexpr std::uint64_t kFirstSeed = 1'000'000;
/// An edited level counts as decided only within this.
constexpr std::int64_t kEditBudget = 6'000'000;

struct Case {
    std::string name;
    Level level;
    std::string room;
    const Replay* known = nullptr;
};

using Results = std::vector<Timed>;

const Released& released()
{
    static const Released kReleased;
    return kReleased;
}

std::uint64_t endOfSeeds(std::uint64_t count)
{
    const char* percent = std::getenv("WEAVER_BENCH_PERCENT");
    return kFirstSeed +
           std::max<std::uint64_t>(1, count * (percent != nullptr ? std::stoul(percent) : 100) / 100);
}

Timed solveOurs(const Case& one, std::int64_t budget)
{
    SolveOptions options{.budget = budget};
    if (one.known != nullptr)
        options.known = {one.known};
    const auto began = std::chrono::steady_clock::now();
    const Verdict verdict = solveWith(World{one.level}, {.room = one.room}, options)->verdict;
    return {verdict,
            std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - began}.count()};
}

Results solveAll(std::span<const Case> cases, std::int64_t budget)
{
    Results results;
    for (const Case& one : cases) {
        results.push_back(solveOurs(one, budget));
        if (results.back().verdict == Verdict::Unknown)
            fmt::print("unknown: {}\n", one.name);
    }
    return results;
}

/// Adds the share that is decided, and percentiles of the time to those verdicts.
void report(benchmark::State& state, const std::string& who, const Results& results)
{
    std::vector<double> times;
    for (const Timed& result : results)
        if (result.verdict != Verdict::Unknown)
            times.push_back(result.milliseconds);
    state.counters[who + "decided_%"] =
        100.0 * static_cast<double>(times.size()) / static_cast<double>(results.size());
    for (const auto& [name, percent] : {std::pair{"median_ms", 50U}, {"p95_ms", 95U}, {"worst_ms", 100U}})
        state.counters[who + name] = times.empty() ? 0 : percentile(times, percent);
}

/// Solves the cases with both solvers. It is an error if their verdicts are opposite.
void compare(benchmark::State& state, std::span<const Case> cases, std::int64_t budget)
{
    const Results ours = solveAll(cases, budget);
    report(state, "", ours);
    state.counters["levels"] = static_cast<double>(cases.size());
    state.counters["peak_MB"] = peakMegabytes();
    if (!released().isThere()) {
        state.SetLabel("no baseline: run tests/bench/proof/build-release");
        return;
    }
    Results theirs(cases.size());
    const auto solveTheirs = [&](std::size_t index) {
        theirs[index] = released().solve(cases[index].level, cases[index].room, budget);
    };
    // Side by side they run a little slower, so that is only for the edits, whose targets are absolute.
    const JobLimit limit{budget == kEditBudget ? coreCount() : 1};
    forEachInParallel(cases.size(), {}, solveTheirs);
    report(state, "release_", theirs);
    for (std::size_t index = 0; index < cases.size(); ++index)
        if (const Verdict one = ours[index].verdict, other = theirs[index].verdict;
            one != other && one != Verdict::Unknown && other != Verdict::Unknown)
            state.SkipWithError(("opposite verdicts on " + cases[index].name).c_str());
}

/// Each is solved from nothing, as by the command line, and with the route from before the edit, as in the
/// editor.
void editedLevels(benchmark::State& state, LevelFamily family, std::uint64_t count)
{
    std::deque<std::pair<Level, Proof>> originals;
    std::vector<Case> afresh;
    std::vector<Case> guided;
    for (std::uint64_t seed = kFirstSeed; seed < endOfSeeds(count); ++seed) {
        const EditedLevel edit = editedLevel(family, seed);
        const auto known = std::ranges::find(originals, edit.original, &std::pair<Level, Proof>::first);
        const Proof& before =
            (known != originals.end() ? *known
                                      : originals.emplace_back(edit.original, solve(World{edit.original})))
                .second;
        afresh.push_back({edit.name, edit.level});
        guided.push_back(
            {edit.name + ", with the last route", edit.level, "", before.route ? &*before.route : nullptr});
    }
    for ([[maybe_unused]] auto once : state) {
        report(state, "editor_", solveAll(guided, kEditBudget));
        compare(state, afresh, kEditBudget);
    }
}

void generatedLevels(benchmark::State& state)
{
    std::vector<Case> cases;
    for (std::uint64_t seed = kFirstSeed; seed < endOfSeeds(200); ++seed)
        cases.push_back({fmt::format("generated {}", seed), knownLevel(seed, true).level});
    for ([[maybe_unused]] auto once : state) {
        compare(state, cases, kDefaultSolveBudget);
        const JobLimit alone{1};
        report(state, "one_core_", solveAll(cases, kDefaultSolveBudget));
    }
}

std::vector<Case> shippedRooms()
{
    std::vector<Case> cases;
    for (const char* name : kFirstEchoLevels) {
        const Level level = shippedLevel(echoLevelPath(name));
        for (const Room& room : level.properties().rooms)
            cases.push_back({room.name, level, room.name});
    }
    return cases;
}

std::vector<Case> generatedRooms()
{
    std::vector<Case> cases;
    for (std::size_t idea = 0; idea < kEchoIdeaNames.size(); ++idea)
        for (std::uint64_t seed = kFirstSeed; seed < endOfSeeds(4); ++seed)
            cases.push_back({fmt::format("{} {}", kEchoIdeaNames[idea], seed),
                             drawn(echoRoom(static_cast<EchoIdea>(idea), seed))});
    return cases;
}

void echoRooms(benchmark::State& state, std::vector<Case> (*rooms)())
{
    for ([[maybe_unused]] auto once : state)
        compare(state, rooms(), kDefaultSolveBudget);
}

/// The cost of 200 sections as a multiple of that of 20, on one core. Each time is the best of three.
void corridors(benchmark::State& state)
{
    const JobLimit alone{1};
    for ([[maybe_unused]] auto once : state) {
        for (std::size_t kind = 0; kind < kCorridorNames.size(); ++kind) {
            const auto costOf = [&](int sections) {
                const Level level = corridorOf(static_cast<CorridorKind>(kind), sections);
                Proof proof;
                std::vector<double> times(3);
                for (double& time : times)
                    time = millisecondsOf([&] { proof = solve(World{level}); });
                if (!proof.route)
                    state.SkipWithError("a corridor was not solved");
                return std::pair{percentile(times, 0), static_cast<double>(proof.simulated)};
            };
            const auto few = costOf(20);
            const auto many = costOf(200);
            state.counters[fmt::format("{}_time", kCorridorNames[kind])] = many.first / few.first;
            state.counters[fmt::format("{}_ticks", kCorridorNames[kind])] = many.second / few.second;
        }
        const Timed keys = solveOurs({"", corridorOf(CorridorKind::Keys, 300)}, kDefaultSolveBudget);
        state.counters["300_keys_ms"] = keys.milliseconds;
        if (keys.verdict != Verdict::Solved)
            state.SkipWithError("300 keys were not solved");
    }
}

/// One core's time as a multiple of two cores', over the searches that take one core more than 100 ms. The
/// baseline is the most that the machine gives: the same for two such searches at once, on a thread each.
void twoCores(benchmark::State& state, LevelFamily family, std::uint64_t count)
{
    constexpr std::int64_t kBudget = 2'000'000;
    std::vector<double> speedups;
    std::vector<double> ceilings;
    for ([[maybe_unused]] auto once : state) {
        for (std::uint64_t seed = kFirstSeed; seed < endOfSeeds(count); ++seed) {
            const Case one{"", editedLevel(family, seed).level};
            const auto timeWith = [&](std::size_t jobs) {
                const JobLimit limit{jobs};
                return solveOurs(one, kBudget).milliseconds;
            };
            const double alone = timeWith(1);
            if (alone <= 100)
                continue;
            speedups.push_back(alone / timeWith(2));
            const JobLimit each{1};
            auto other = std::async(std::launch::async, [&] { return solveOurs(one, kBudget).milliseconds; });
            const double own = solveOurs(one, kBudget).milliseconds;
            ceilings.push_back(alone / own + alone / other.get());
        }
    }
    state.counters["searches"] = static_cast<double>(speedups.size());
    if (speedups.empty())
        return;
    state.counters["median_speedup"] = percentile(speedups, 50);
    state.counters["median_ceiling"] = percentile(ceilings, 50);
    state.counters["least_speedup"] = percentile(speedups, 0);
    state.counters["peak_MB"] = peakMegabytes();
}

void runOnce(benchmark::internal::Benchmark* row)
{
    row->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(editedLevels, twoActors, LevelFamily::TwoActors, 2000)->Apply(runOnce);
BENCHMARK_CAPTURE(editedLevels, echoes, LevelFamily::Echoes, 200)->Apply(runOnce);
BENCHMARK(generatedLevels)->Apply(runOnce);
BENCHMARK_CAPTURE(echoRooms, shipped, shippedRooms)->Apply(runOnce);
BENCHMARK_CAPTURE(echoRooms, generated, generatedRooms)->Apply(runOnce);
BENCHMARK(corridors)->Apply(runOnce);
BENCHMARK_CAPTURE(twoCores, twoActors, LevelFamily::TwoActors, 1000)->Apply(runOnce);
BENCHMARK_CAPTURE(twoCores, echoes, LevelFamily::Echoes, 80)->Apply(runOnce);

} // namespace
} // namespace weaver::test

BENCHMARK_MAIN();
