// Mends of levels that one random edit has broken, and of planted tight jumps, traps and cheese. The baseline
// is a blind search over single moves. Times are by the clock, on all cores.
//
// WEAVER_MEND_SAMPLE="SEED COUNT" runs so many cases of each kind from that seed, and prints each.
// WEAVER_MEND_OUT=FOLDER saves each level before and after its best mend.

#include "editor/proof/Parallel.h"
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
    /// The search was tuned on seeds below 810,000.
    std::uint64_t firstSeed = 900'000;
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

/// One level, and what became of it.
struct MendCase {
    FlawedLevel flawed;
    std::uint64_t seed = 0;
    MendReport report;
    double seconds = 0;
    double secondsToFirst = 0;
    double cpuSeconds = 0;
    /// For each mend, and for the blind search's answer if it has one: how it spoils the puzzle, if it does.
    std::vector<std::string> spoilers;
    std::optional<std::string> blindSpoiler;

    bool isMended() const { return !report.mends.empty(); }
    bool isDearer() const
    {
        return flawed.flaw == Flaw::NoWin && isMended() && report.mends.front().cost > flawed.cost + 1e-6;
    }
};

MendCase mendAndTime(FlawedLevel flawed, std::uint64_t seed)
{
    MendCase one{std::move(flawed), seed};
    const auto began = std::chrono::steady_clock::now();
    const auto secondsSoFar = [&] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    };
    const MendRequest request{.flaw = one.flawed.flaw, .replays = one.flawed.replays, .measuresSlack = false};
    std::optional<double> first;
    one.cpuSeconds = millisecondsOf([&] {
                         one.report = findMends(one.flawed.level, request, [&](const auto&) {
                                          first = first.value_or(secondsSoFar());
                                      }).value();
                     }) /
                     1000;
    one.seconds = secondsSoFar();
    one.secondsToFirst = first.value_or(one.seconds);
    return one;
}

void judgeAnswers(MendCase& one)
{
    const FlawedLevel& flawed = one.flawed;
    for (const Mend& mend : one.report.mends) {
        Level mended = flawed.level;
        applyEdit(mended, mend.edit);
        if (const char* folder = std::getenv("WEAVER_MEND_OUT"); folder != nullptr && one.spoilers.empty()) {
            const std::string stem = fmt::format("{}/{}-{}", folder, nameOf(flawed.flaw), one.seed);
            std::ofstream{stem + "-before.level.json"} << formatLevel(flawed.level);
            std::ofstream{stem + "-after.level.json"} << formatLevel(mended);
        }
        one.spoilers.push_back(spoilerOf(flawed, mended, mend.route));
    }
    if (const auto blind = flawed.flaw == Flaw::NoWin ? searchBlindly(flawed.level) : std::nullopt)
        one.blindSpoiler = spoilerOf(flawed, blind->first, blind->second);
}

void printCase(const MendCase& one)
{
    fmt::print("{} {}{} (cost {}): {:.2f} s of CPU\n", one.seed, one.flawed.name,
               one.flawed.replays.empty() ? "" : ", with replays", one.flawed.cost, one.cpuSeconds);
    if (!one.isMended())
        fmt::print("    NO MEND: {}\n", one.report.finding);
    for (std::size_t at = 0; at < one.spoilers.size(); ++at)
        fmt::print("    {} (cost {}){}{}{}\n", one.report.mends[at].summary, one.report.mends[at].cost,
                   at == 0 && one.isDearer() ? " DEARER" : "",
                   one.spoilers[at].empty() ? "" : " SPOILS: ", one.spoilers[at]);
}

/// A level in which the search finds nothing to mend is not counted.
void runCases(benchmark::State& state, int count,
              const std::function<std::optional<FlawedLevel>(std::uint64_t)>& levelOf)
{
    const Sample sample = sampleOf(count);
    std::vector<MendCase> cases;
    for ([[maybe_unused]] auto once : state) {
        for (std::uint64_t seed = sample.firstSeed; std::ssize(cases) < sample.count; ++seed)
            if (std::optional<FlawedLevel> flawed = levelOf(seed))
                if (MendCase one = mendAndTime(std::move(*flawed), seed); one.report.flaw)
                    cases.push_back(std::move(one));
        state.counters["peak_MB"] = peakMegabytes();
        forEachInParallel(cases.size(), {}, [&](std::size_t at) { judgeAnswers(cases[at]); });
    }

    const auto median = [&](double MendCase::* time) {
        std::vector<double> times;
        std::ranges::transform(cases, std::back_inserter(times), time);
        return percentile(times, 50);
    };
    const auto percent = [&](auto part, auto whole) {
        return 100.0 * static_cast<double>(std::ranges::count_if(cases, part)) /
               std::max(1.0, static_cast<double>(std::ranges::count_if(cases, whole)));
    };
    const auto any = [](const MendCase&) { return true; };
    const auto allKeep = [](const MendCase& one) {
        return one.isMended() && std::ranges::all_of(one.spoilers, &std::string::empty);
    };
    const auto hasBlind = [](const MendCase& one) { return one.blindSpoiler.has_value(); };
    for (const MendCase& one : cases)
        if (sample.isAsked || !allKeep(one))
            printCase(one);
    state.counters["levels"] = static_cast<double>(cases.size());
    state.counters["mended_%"] = percent(&MendCase::isMended, any);
    state.counters["best_keeps_%"] =
        percent([](const MendCase& one) { return one.isMended() && one.spoilers.front().empty(); },
                &MendCase::isMended);
    state.counters["all_keep_%"] = percent(allKeep, &MendCase::isMended);
    state.counters["median_s"] = median(&MendCase::seconds);
    state.counters["first_median_s"] = median(&MendCase::secondsToFirst);
    state.counters["median_cpu_s"] = median(&MendCase::cpuSeconds);
    if (cases.front().flawed.flaw != Flaw::NoWin)
        return;
    state.counters["no_dearer_%"] = 100 - percent(&MendCase::isDearer, &MendCase::isMended);
    state.counters["blind_answers_%"] = percent(hasBlind, any);
    state.counters["blind_keeps_%"] =
        percent([](const MendCase& one) { return one.blindSpoiler && one.blindSpoiler->empty(); }, hasBlind);
}

void broken(benchmark::State& state, LevelFamily family, int count)
{
    runCases(state, count, [&](std::uint64_t seed) { return brokenLevel(family, seed); });
}

void planted(benchmark::State& state, Flaw flaw)
{
    runCases(state, 20, [&](std::uint64_t seed) { return plantedLevel(flaw, seed); });
}

BENCHMARK_CAPTURE(broken, twoActors, LevelFamily::TwoActors, 250)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(broken, echoes, LevelFamily::Echoes, 50)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(planted, tightJumps, Flaw::Slack)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(planted, traps, Flaw::Trap)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(planted, cheese, Flaw::Cheese)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace weaver::test

BENCHMARK_MAIN();
