#include "editor/model/Transaction.h"
#include "editor/tools/Arrange.h"
#include "editor/tools/PatternEdits.h"
#include "shared/core/Random.h"

#include <benchmark/benchmark.h>

#include <cmath>
#include <numbers>

using namespace weaver;

namespace {

constexpr double kSpacing = 1.5;

/// A scatter that fills half of what random placing can, among a platform for every hundred instances.
Level scatterOf(std::int64_t count)
{
    const double radius = std::ceil(kSpacing * std::sqrt(static_cast<double>(count)));
    const int side = 2 * static_cast<int>(radius) + 2;
    Random random{1};
    std::vector<Entity> entities;
    entities.reserve(static_cast<std::size_t>(count / 100));
    for (std::int64_t index = 0; index < count / 100; ++index)
        entities.push_back({"block" + std::to_string(index),
                            EntityType::Platform,
                            {random.between(0, side) * 1.0, random.between(0, side) * 1.0, 4, 1}});
    const Pattern dust{.id = "dust",
                       .kind = PatternKind::Scatter,
                       .items = {Entity{.type = EntityType::Shard}},
                       .count = static_cast<int>(count),
                       .origin = {radius + 1, radius + 1},
                       .radius = {0, radius},
                       .minSpacing = kSpacing};
    return {{.width = side, .height = side, .patterns = {dust}}, std::move(entities)};
}

void expandEachTime(benchmark::State& state, const Level& level)
{
    while (state.KeepRunning())
        state.counters["instances"] =
            static_cast<double>(expandPatterns(level).entities().size() - level.entities().size());
}

void expandScatter(benchmark::State& state)
{
    expandEachTime(state, scatterOf(state.range(0)));
}

/// The slowest case: it spends every try that it is allowed.
void expandScatterThatCannotFit(benchmark::State& state)
{
    Level level = scatterOf(state.range(0));
    LevelProperties properties = level.properties();
    properties.patterns.front().minSpacing *= 1.5;
    applyEdit(level, {.properties = properties});
    expandEachTime(state, level);
}

/// The baseline: places alone, with no solids, each checked against all before it.
void scatterNaively(benchmark::State& state)
{
    const double radius = scatterOf(state.range(0)).properties().patterns.front().radius.second;
    while (state.KeepRunning()) {
        Random random{1};
        std::vector<Pair> places;
        while (std::ssize(places) < state.range(0)) {
            const double out = radius * std::sqrt(random.fraction());
            const double angle = 2 * std::numbers::pi * random.fraction();
            const Pair place{out * std::cos(angle), out * std::sin(angle)};
            if (std::ranges::none_of(places, [&](Pair other) {
                    const double across = other.first - place.first;
                    const double down = other.second - place.second;
                    return across * across + down * down < kSpacing * kSpacing;
                }))
                places.push_back(place);
        }
        benchmark::DoNotOptimize(places.data());
    }
}

/// One move of the mouse, less the painting. Its baseline is `expandScatter`.
template <class MakeEdit>
void dragEachTime(benchmark::State& state, MakeEdit makeEdit)
{
    Document document{scatterOf(state.range(0))};
    benchmark::DoNotOptimize(document.instances().wanted());
    Transaction drag{document, "Move"};
    for (double by = 1; state.KeepRunning(); by = -by) {
        drag.update(makeEdit(document.level(), QPointF{by, 0}));
        benchmark::DoNotOptimize(document.instances().wanted());
    }
}

void dragScatter(benchmark::State& state)
{
    dragEachTime(state, [](const Level& level, QPointF by) {
        return withPatterns({}, level, {movedPattern(level.properties().patterns.front(), by)});
    });
}

void dragPlatformInScatter(benchmark::State& state)
{
    dragEachTime(state, [](const Level& level, QPointF by) { return moved({level.entities().front()}, by); });
}

} // namespace

BENCHMARK(expandScatter)->Arg(100'000)->Arg(990'000)->Unit(benchmark::kMillisecond);
BENCHMARK(expandScatterThatCannotFit)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(scatterNaively)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(dragScatter)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(dragPlatformInScatter)->Arg(100'000)->Unit(benchmark::kMillisecond);

BENCHMARK_MAIN();
