// The solver on the rooms of the shipped echo pack, and on generated ones. The baseline is the
// search for levels without the light, which tries casts only by chance. Times are CPU times on one core.

#include "editor/proof/Solver.h"
#include "editor/proof/search/GreedySearch.h"
#include "tests/bench/proof/Timing.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/EchoRoom.h"
#include "tests/levels/Echoes.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

namespace weaver::test {
namespace {

/// The solver was tuned on other seeds.
constexpr std::uint64_t kFirstSeed = 9000;
constexpr std::uint64_t kSeedsAnIdea = 10;
constexpr std::int64_t kBaselineBudget = 3'000'000;

/// Calls `visit(world, task)` for each room of the echo pack.
template <class Visit>
void forEachShippedRoom(Visit visit)
{
    for (const std::filesystem::path& path : echoPaths()) {
        const World world{loadLevel(path).value().level};
        for (const Room& room : world.level().properties().rooms)
            visit(world, Task{.room = room.name});
    }
}

class Tally {
public:
    void solveOne(const World& world, const Task& task, std::string_view name)
    {
        Proof proof;
        m_times.push_back(millisecondsOf([&] { proof = *solve(world, task); }));
        if (proof.verdict == Verdict::Solved) {
            ++m_solved;
            return;
        }
        fmt::print("{}: {}\n", name, nameOf(proof.verdict));
        for (const SearchStatistics& search : proof.searches)
            fmt::print("  {}: {} expanded, {} generated, {} dead ends, {} stored, {} ticks\n", search.name,
                       search.expanded, search.generated, search.deadEnds, search.stored, search.ticks);
    }

    void report(benchmark::State& state) const
    {
        state.counters["rooms"] = static_cast<double>(m_times.size());
        state.counters["solved"] = m_solved;
        state.counters["median_ms"] = percentile(m_times, 50);
        state.counters["longest_ms"] = percentile(m_times, 100);
        state.counters["peak_MB"] = peakMegabytes();
    }

private:
    std::vector<double> m_times;
    int m_solved = 0;
};

void shippedRooms(benchmark::State& state)
{
    Tally tally;
    for ([[maybe_unused]] auto once : state)
        forEachShippedRoom(
            [&](const World& world, const Task& task) { tally.solveOne(world, task, task.room); });
    tally.report(state);
}

void generatedRooms(benchmark::State& state)
{
    Tally tally;
    for ([[maybe_unused]] auto once : state)
        for (std::size_t idea = 0; idea < kEchoIdeaNames.size(); ++idea)
            for (std::uint64_t seed = kFirstSeed; seed < kFirstSeed + kSeedsAnIdea; ++seed)
                tally.solveOne(World{drawn(echoRoom(static_cast<EchoIdea>(idea), seed))}, {},
                               fmt::format("{} {}", kEchoIdeaNames[idea], seed));
    tally.report(state);
}

void shippedRoomsByPlainSearch(benchmark::State& state)
{
    for ([[maybe_unused]] auto once : state)
        forEachShippedRoom([&](const World& world, const Task& task) {
            const proof::SearchProblem problem = proof::SearchProblem::make(world, task).value();
            Budget budget{kBaselineBudget};
            state.counters["solved"] +=
                static_cast<double>(proof::GreedySearch{problem, nullptr, {}}.run(budget).has_value());
        });
}

BENCHMARK(shippedRooms)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(generatedRooms)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(shippedRoomsByPlainSearch)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace weaver::test

BENCHMARK_MAIN();
