// Mends of levels that one random edit has broken, and of planted tight jumps, traps and cheese. The baseline
// is a blind search over single moves. Times are by the clock, on all cores.
//
// WEAVER_MEND_SAMPLE="SEED COUNT" runs so many cases of each kind from that seed, and prints each.
// WEAVER_MEND_OUT=FOLDER saves each level before and after its best mend.

#include "editor/proof/Solver.h"
#include "shared/format/LevelText.h"
#include "tests/bench/proof/Timing.h"
#include "tests/editor/mend/Spoilers.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <fstream>
#include <sstream>

namespace weaver::test {
namespace {

struct Sample {
    /// The search was tuned on seeds below 100,000.
    std::uint64_t firstSeed = 500'000;
    int count = 0;
    bool isAsked = false;
};

Sample sampleOf(int count)
{
    Sample sample{.count = count};
    if (const char* asked = std::getenv("WEAVER_MEND_SAMPLE"))
        sample.isAsked = static_cast<bool>(std::istringstream{asked} >> sample.firstSeed >> sample.count);
    return sample;
}

/// Moves each piece each way by one tile, then by two, and so on, until a short search wins.
std::optional<std::pair<Level, Replay>> searchBlindly(const Level& level)
{
    std::int64_t left = 2'000'000;
    for (int tiles = 1; tiles <= 4; ++tiles) {
        for (const Entity& piece : level.entities()) {
            for (const Point way : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
                if (piece.type == EntityType::Sign || piece.type == EntityType::Shard || left <= 0)
                    continue;
                Level moved = level;
                Entity put = piece;
                put.rect.x += way.x * tiles;
                put.rect.y += way.y * tiles;
                applyEdit(moved, {.put = {put}});
                const Proof proof = *solveWith(World{moved}, {}, {.budget = 150'000, .explains = false});
                if (proof.route)
                    return {{moved, *proof.route}};
                left -= proof.simulated;
            }
        }
    }
    return std::nullopt;
}

class MendTally {
public:
    explicit MendTally(Sample sample) : m_sample(sample) {}

    bool isFull() const { return std::ssize(m_seconds) >= m_sample.count; }

    /// A level in which the search finds nothing to mend is not counted.
    void add(const FlawedLevel& flawed, std::uint64_t seed)
    {
        const auto began = std::chrono::steady_clock::now();
        const auto secondsSoFar = [&] {
            return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        };
        std::optional<double> first;
        MendReport report;
        const double cpu = millisecondsOf([&] {
            report = findMends(flawed.level,
                               {.flaw = flawed.flaw, .replays = flawed.replays, .measuresSlack = false},
                               [&](const auto&) { first = first.value_or(secondsSoFar()); })
                         .value();
        });
        if (!report.flaw)
            return;
        m_seconds.push_back(secondsSoFar());
        m_firstSeconds.push_back(first.value_or(m_seconds.back()));
        m_cpuSeconds.push_back(cpu / 1000);
        std::string text = fmt::format("{} {}{} (cost {}): {:.0f} ms, {}k ticks", seed, flawed.name,
                                       flawed.replays.empty() ? "" : ", with replays", flawed.cost, cpu,
                                       report.simulated / 1000);
        for (const Mend& mend : report.mends)
            text += judge(flawed, mend, &mend == &report.mends.front(), seed);
        if (report.mends.empty())
            text += "\n    NO MEND: " + report.finding;
        if (m_sample.isAsked || report.mends.empty())
            fmt::print("{}\n", text);
        if (flawed.flaw != Flaw::NoWin || m_sample.isAsked)
            return;
        if (const auto blind = searchBlindly(flawed.level)) {
            ++m_blindAnswers;
            m_blindKept += static_cast<int>(spoilerOf(flawed, blind->first, blind->second).empty());
        }
    }

    void report(benchmark::State& state, Flaw flaw) const
    {
        const auto percent = [](double part, double whole) { return whole > 0 ? 100 * part / whole : 0; };
        const auto levels = static_cast<double>(m_seconds.size());
        state.counters["levels"] = levels;
        state.counters["mended_%"] = percent(m_mended, levels);
        state.counters["best_keeps_%"] = percent(m_bestKept, m_mended);
        state.counters["all_keep_%"] = percent(m_kept, m_mends);
        state.counters["median_s"] = percentile(m_seconds, 50);
        state.counters["first_median_s"] = percentile(m_firstSeconds, 50);
        state.counters["median_cpu_s"] = percentile(m_cpuSeconds, 50);
        state.counters["peak_MB"] = peakMegabytes();
        if (flaw != Flaw::NoWin)
            return;
        state.counters["no_dearer_%"] = percent(m_noDearer, m_mended);
        state.counters["blind_answers_%"] = percent(m_blindAnswers, levels);
        state.counters["blind_keeps_%"] = percent(m_blindKept, m_blindAnswers);
    }

private:
    std::string judge(const FlawedLevel& flawed, const Mend& mend, bool isBest, std::uint64_t seed)
    {
        Level mended = flawed.level;
        applyEdit(mended, mend.edit);
        const std::string spoiler = spoilerOf(flawed, mended, mend.route);
        const bool isDearer = flawed.flaw == Flaw::NoWin && mend.cost > flawed.cost + 1e-6;
        ++m_mends;
        m_kept += static_cast<int>(spoiler.empty());
        m_mended += static_cast<int>(isBest);
        m_bestKept += static_cast<int>(isBest && spoiler.empty());
        m_noDearer += static_cast<int>(isBest && !isDearer);
        if (const char* folder = std::getenv("WEAVER_MEND_OUT"); folder != nullptr && isBest) {
            const std::string stem = fmt::format("{}/{}-{}-{}", folder, nameOf(flawed.flaw),
                                                 flawed.level.properties().rules.hearts ? "a" : "b", seed);
            std::ofstream{stem + "-before.level.json"} << formatLevel(flawed.level);
            std::ofstream{stem + "-after.level.json"} << formatLevel(mended);
        }
        return fmt::format("\n    {} (cost {}){}{}{}", mend.summary, mend.cost,
                           isBest && isDearer ? " DEARER" : "", spoiler.empty() ? "" : " SPOILS: ", spoiler);
    }

    Sample m_sample;
    std::vector<double> m_seconds;
    std::vector<double> m_firstSeconds;
    std::vector<double> m_cpuSeconds;
    int m_mended = 0;
    int m_bestKept = 0;
    int m_noDearer = 0;
    int m_mends = 0;
    int m_kept = 0;
    int m_blindAnswers = 0;
    int m_blindKept = 0;
};

void broken(benchmark::State& state, LevelFamily family, int count)
{
    const Sample sample = sampleOf(count);
    MendTally tally{sample};
    for ([[maybe_unused]] auto once : state)
        for (std::uint64_t seed = sample.firstSeed; !tally.isFull(); ++seed)
            if (const std::optional<FlawedLevel> flawed = brokenLevel(family, seed))
                tally.add(*flawed, seed);
    tally.report(state, Flaw::NoWin);
}

void planted(benchmark::State& state, Flaw flaw)
{
    const Sample sample = sampleOf(20);
    MendTally tally{sample};
    for ([[maybe_unused]] auto once : state)
        for (std::uint64_t seed = sample.firstSeed; !tally.isFull(); ++seed)
            tally.add(plantedLevel(flaw, seed), seed);
    tally.report(state, flaw);
}

BENCHMARK_CAPTURE(broken, twoActors, LevelFamily::TwoActors, 250)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(broken, echoes, LevelFamily::Echoes, 50)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(planted, tightJumps, Flaw::Slack)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(planted, traps, Flaw::Trap)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(planted, cheese, Flaw::Cheese)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace weaver::test

BENCHMARK_MAIN();
