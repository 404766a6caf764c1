#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Step.h"
#include "tests/bench/sim/Box2dBaseline.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/Paths.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <map>

using namespace weaver;

namespace {

template <class Value>
Value orExit(Result<Value> result)
{
    if (!result) {
        fmt::print(stderr, "{}\n", result.error().describe());
        std::exit(2);
    }
    return std::move(*result);
}

/// A shipped level, and its winning replay tick by tick.
struct Finale {
    explicit Finale(const std::string& stem)
        : world(orExit(loadLevel(test::sourcePath(stem + ".level.json"))).level)
    {
        const Replay replay = orExit(loadReplay(test::sourcePath(stem + ".replays/win.replay.json")));
        Playback playback{world, replay};
        states.push_back(playback.state());
        for (Events events; !playback.finished(); states.push_back(playback.state()))
            inputs.push_back(playback.step(events));
    }

    World world;
    std::vector<Input> inputs;
    std::vector<State> states;
};

State play(const World& world, std::span<const Input> inputs)
{
    State state = initialState(world);
    Events events;
    for (const Input input : inputs)
        step(world, state, input, events);
    return state;
}

void countTicks(benchmark::State& bench, std::size_t ticks)
{
    bench.counters["ticks/s"] = {static_cast<double>(ticks), benchmark::Counter::kIsIterationInvariantRate};
}

void simulated(benchmark::State& bench, const std::string& stem)
{
    const Finale finale{stem};
    while (bench.KeepRunning())
        if (play(finale.world, finale.inputs).outcome != Outcome::Win)
            bench.SkipWithError("the replay does not win");
    countTicks(bench, finale.inputs.size());
}

void inBox2d(benchmark::State& bench, const std::string& stem)
{
    const Finale finale{stem};
    std::optional<test::Box2dBaseline> baseline;
    while (bench.KeepRunning()) {
        bench.PauseTiming();
        baseline.emplace(finale.world, finale.states);
        bench.ResumeTiming();
        if (baseline->play() > 1)
            bench.SkipWithError("a body is more than a tile off the route");
    }
    countTicks(bench, finale.inputs.size());
}

/// Ten storeys, each of `count / 10` separate blocks, with the actors on one in the middle.
Level storeys(int count)
{
    const int blocks = count / 10;
    test::LevelBuilder builder{blocks * 3 / 2, 52};
    for (int storey = 1; storey <= 10; ++storey)
        for (int block = 0; block < blocks; ++block)
            builder.add(EntityType::Platform, {1.5 * block, 5.0 * storey, 1.5, 1});
    return builder.add(EntityType::Aria, {1, 24}).add(EntityType::Shadow, {2, 24}).build();
}

/// Running and hopping for half an hour, turning after each `leg` ticks.
std::vector<Input> hopping(int leg)
{
    constexpr Tick kTicks = 30 * 60 * kTicksPerSecond;
    std::vector<Input> inputs;
    inputs.reserve(kTicks);
    for (Tick tick = 0; tick < kTicks; ++tick)
        inputs.push_back(
            Input{tick / leg % 2 == 0 ? Button::Right : Button::Left}.set(Button::Jump, tick % 90 == 0));
    return inputs;
}

/// Each pass is in a freshly loaded level, so it pays for filling the index's cache.
void amongPieces(benchmark::State& bench, int count, int leg)
{
    const Level level = storeys(count);
    const std::vector<Input> inputs = hopping(leg);
    std::optional<World> world;
    while (bench.KeepRunning()) {
        bench.PauseTiming();
        world.emplace(level);
        bench.ResumeTiming();
        if (play(*world, inputs).hearts != world->rules().hearts)
            bench.SkipWithError("the actor fell off");
    }
    countTicks(bench, inputs.size());
}

/// Google Benchmark renamed this field in 1.8, and Debian 12 and 13 lie on either side of that.
template <class Run>
bool hasFailed(const Run& run)
{
    if constexpr (requires { run.skipped; })
        return run.skipped != 0;
    else
        return run.error_occurred;
}

/// Keeps the best rate of each benchmark, since other work on the machine can only slow one down.
class BestRates : public benchmark::ConsoleReporter {
public:
    BestRates() : ConsoleReporter(OO_Tabular) {}

    void ReportRuns(const std::vector<Run>& runs) override
    {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            m_failed = m_failed || hasFailed(run);
            if (run.run_type == Run::RT_Iteration && !hasFailed(run)) {
                double& best = m_rates[run.run_name.function_name];
                best = std::max(best, run.counters.at("ticks/s").value);
            }
        }
    }

    void printRatio(std::string_view what, const std::string& faster, const std::string& slower) const
    {
        if (m_rates.contains(faster) && m_rates.contains(slower))
            fmt::print("{}: {:.2f} ({:.0f} ns and {:.0f} ns a tick)\n", what,
                       m_rates.at(faster) / m_rates.at(slower), 1e9 / m_rates.at(faster),
                       1e9 / m_rates.at(slower));
    }

    bool failed() const { return m_failed; }

private:
    std::map<std::string, double> m_rates;
    bool m_failed = false;
};

constexpr int kShortLeg = 90;
constexpr int kEndlessLeg = std::numeric_limits<int>::max();

} // namespace

BENCHMARK_CAPTURE(simulated, level3, "levels/campaign/level-3")->Repetitions(5);
BENCHMARK_CAPTURE(inBox2d, level3, "levels/campaign/level-3")->Repetitions(5);
BENCHMARK_CAPTURE(simulated, lastLight, "levels/echoes/the-last-light")->Repetitions(5);
BENCHMARK_CAPTURE(inBox2d, lastLight, "levels/echoes/the-last-light")->Repetitions(5);
BENCHMARK_CAPTURE(amongPieces, 100, 100, kShortLeg)->Iterations(2)->Repetitions(5);
BENCHMARK_CAPTURE(amongPieces, 100000, 100'000, kShortLeg)->Iterations(2)->Repetitions(5);
BENCHMARK_CAPTURE(amongPieces, 100000_never_turning, 100'000, kEndlessLeg)->Iterations(2)->Repetitions(5);

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    BestRates rates;
    benchmark::RunSpecifiedBenchmarks(&rates);
    rates.printRatio("Level 3, times the speed of a b2World (target: 10 or more)", "simulated/level3",
                     "inBox2d/level3");
    rates.printRatio("The Last Light, times the speed of a b2World (target: 7 or more)",
                     "simulated/lastLight", "inBox2d/lastLight");
    rates.printRatio("A tick among 100,000 pieces, times one among 100 (target: 1.5 at most)",
                     "amongPieces/100", "amongPieces/100000");
    rates.printRatio("The same, always on new ground", "amongPieces/100", "amongPieces/100000_never_turning");
    return static_cast<int>(rates.failed());
}
