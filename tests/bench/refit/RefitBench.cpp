// Refits the suites of shipped levels after small edits that leave them winnable as meant.
//
// WEAVER_BENCH_EDITS=N takes N edits and not 200, and WEAVER_BENCH_SEED=S begins at another seed.

#include "editor/audit/Audit.h"
#include "editor/proof/Cheese.h"
#include "editor/proof/Needs.h"
#include "editor/proof/Parallel.h"
#include "editor/proof/Solver.h"
#include "editor/refit/Achieved.h"
#include "editor/refit/Refit.h"
#include "shared/sim/Playback.h"
#include "tests/bench/proof/Timing.h"
#include "tests/editor/proof/EditedLevel.h"
#include "tests/editor/refit/Suites.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <chrono>

namespace weaver::test {
namespace {

constexpr double kLargestEdit = 2;
constexpr std::int64_t kJudgeBudget = 1'500'000;

std::uint64_t setting(const char* name, std::uint64_t usual)
{
    const char* const asked = std::getenv(name);
    return asked != nullptr ? std::strtoull(asked, nullptr, 10) : usual;
}

struct Case {
    const Suite* suite = nullptr;
    EditedLevel edited;
};

bool isAffected(const World& world, const Replay& replay)
{
    const ReplayResult result = playToEnd(world, replay);
    return !result.passed() || result.drift;
}

std::size_t faultsFoundByAudit(const World& world)
{
    return static_cast<std::size_t>(
        std::ranges::count_if(auditLevel(world).findings,
                              [](const Finding& finding) { return finding.severity != Severity::Note; }));
}

/// Judged by the audit, the solver and the rooms' needs alone. The edit buries or floats no piece, opens no
/// cheese, no must-lose attempt wins as it is, and each room has a win that keeps its needs and takes no
/// harm. So has the whole level if it has two actors to bring along, with every shard if a stored win takes
/// them all.
bool isWinnableAsMeant(const World& world, const Suite& suite)
{
    if (faultsFoundByAudit(world) > faultsFoundByAudit(World{suite.level}))
        return false;
    std::vector<const Room*> won;
    std::vector<Task> tasks;
    for (const auto& [name, replay] : suite.replays) {
        const ReplayResult result = playToEnd(world, replay);
        if (result.outcome == Outcome::Win &&
            (replay.expect == Expectation::Lose || !needsBrokenBy(world, replay).empty()))
            return false;
        if (result.outcome == Outcome::Win)
            std::ranges::copy(roomsWonBy(world, replay), std::back_inserter(won));
        if (replay.expect == Expectation::Win && !result.passed() && world.actors().size() > 1)
            tasks.push_back({.allShards = replay.requirements.allShards});
    }
    for (const Room& room : world.level().properties().rooms)
        if (std::ranges::count(won, &room) == 0)
            tasks.insert(tasks.begin(), {room.name});
    const auto isSolved = [&](const Task& task) {
        const Result<Proof> proof = solve(world, task, kJudgeBudget);
        return proof && proof->route && needsBrokenBy(world, *proof->route).empty() &&
               achievedBy(world, *proof->route).maxHurts == 0;
    };
    return std::ranges::all_of(tasks, isSolved) && !searchNeeds(world, {kJudgeBudget}).hasFairHit();
}

/// Moves and resizes of one piece by a tile or two, each of which affects a replay.
const std::vector<Case>& cases()
{
    static const std::vector<Case> all = [] {
        constexpr std::size_t kBatch = 16;
        const std::uint64_t wanted = setting("WEAVER_BENCH_EDITS", 200);
        std::vector<Case> found;
        for (std::uint64_t first = setting("WEAVER_BENCH_SEED", 100'000); found.size() < wanted;
             first += kBatch) {
            std::array<std::optional<Case>, kBatch> batch;
            forEachInParallel(kBatch, {}, [&](std::size_t index) {
                const Suite& suite = shippedSuites()[(first + index) % shippedSuites().size()];
                EditedLevel edited = editAtRandom(suite.level, first + index);
                if (edited.kind == EditKind::Delete || edited.size > kLargestEdit)
                    return;
                const World world{edited.level};
                if (std::ranges::any_of(
                        suite.replays,
                        [&](const auto& stored) { return isAffected(world, stored.second); }) &&
                    isWinnableAsMeant(world, suite))
                    batch[index] = {&suite, std::move(edited)};
            });
            for (std::optional<Case>& one : batch)
                if (one && found.size() < wanted)
                    found.push_back(std::move(*one));
        }
        return found;
    }();
    return all;
}

/// Times are by the clock, with the threads that `weaver refit` has. A refit that breaks a promise counts as
/// `broken`, and not as refitted.
void refitSuites(benchmark::State& state, bool asTheRelease)
{
    const std::vector<Case>& all = cases();
    std::vector<double> seconds;
    std::map<std::string, double> counts{{"broken", 0}};
    for ([[maybe_unused]] auto once : state) {
        for (const auto& [suite, edited] : all) {
            const World before{edited.original};
            std::vector<Replay> replays;
            replays.reserve(suite->replays.size());
            for (const auto& [name, replay] : suite->replays)
                replays.push_back(asTheRelease ? asTheReleaseWroteIt(replay) : replay);
            std::vector<Refit> refits(replays.size());
            const auto began = std::chrono::steady_clock::now();
            const World after{edited.level};
            forEachInParallel(replays.size(), {},
                              [&](std::size_t index) { refits[index] = refitReplay(after, replays[index]); });
            seconds.push_back(
                std::chrono::duration<double>{std::chrono::steady_clock::now() - began}.count());

            for (std::size_t index = 0; index < refits.size(); ++index) {
                const Refit& refit = refits[index];
                const std::string fault =
                    refit.replay ? brokenPromise(before, replays[index], after, *refit.replay) : refit.reason;
                counts["affected"] += refit.result != RefitResult::Unchanged ? 1 : 0;
                counts["refitted"] += refit.replay && fault.empty() ? 1 : 0;
                counts["broken"] += refit.replay && !fault.empty() ? 1 : 0;
                counts["ticks_M"] += static_cast<double>(refit.simulated) / 1e6;
                if (!fault.empty())
                    fmt::print(stderr, "{}: {}: {}: {}{}\n", suite->name, edited.name,
                               suite->replays[index].first, refit.replay ? "BROKEN: " : "", fault);
            }
        }
    }
    for (const auto& [name, count] : counts)
        state.counters[name] = count;
    state.counters["edits"] = static_cast<double>(all.size());
    state.counters["percent"] = 100 * counts["refitted"] / counts["affected"];
    state.counters["median_suite_s"] = percentile(seconds, 50);
    state.counters["longest_suite_s"] = percentile(seconds, 100);
}

/// The baseline: how many of the affected replays pass with their inputs as they are, which is all that
/// recording them again can save.
void recordAgain(benchmark::State& state)
{
    double affected = 0;
    double passing = 0;
    const std::vector<Case>& all = cases();
    for ([[maybe_unused]] auto once : state) {
        for (const auto& [suite, edited] : all) {
            const World world{edited.level};
            for (const auto& [name, replay] : suite->replays) {
                affected += isAffected(world, replay) ? 1 : 0;
                passing += isAffected(world, replay) && playToEnd(world, replay).passed() ? 1 : 0;
            }
        }
    }
    state.counters["percent"] = 100 * passing / affected;
}

BENCHMARK_CAPTURE(refitSuites, shipped, false)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(refitSuites, asTheReleaseWroteThem, true)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(recordAgain)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace weaver::test

BENCHMARK_MAIN();
