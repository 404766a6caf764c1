#include "editor/audit/Audit.h"
#include "shared/core/Random.h"
#include "shared/disk/LevelFile.h"
#include "tests/support/Paths.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

using namespace weaver;

namespace {

/// Pieces scattered over a walled floor, so that the audit finds no quick way out.
Level scatteredLevel(std::int64_t count)
{
    using enum EntityType;
    std::vector<Entity> entities{{"aria", Aria, {2, 997}},         {"shadow", Shadow, {3, 997}},
                                 {"goal", Goal, {4, 997}},         {"ground", Platform, {0, 998, 4000, 2}},
                                 {"left", Wall, {0, -9, 1, 1007}}, {"right", Wall, {3999, -9, 1, 1007}}};
    constexpr std::array kTypes{Platform, Platform, Platform, Platform, Ledge,
                                Wall,     Shard,    Spikes,   Door,     Plate};
    Random random{1};
    while (std::ssize(entities) < count) {
        const TypeSpec& type = specOf(kTypes[random.next() % kTypes.size()]);
        const TileRect rect{random.between(20, 15'960) / 4.0, random.between(0, 994) * 1.0,
                            random.between(1, 5) * 1.0};
        Entity& entity =
            entities.emplace_back(Entity{fmt::format("{}-{:x}", type.name, random.next()), type.type, rect});
        if (type.has(Field::Channel))
            entity.set(Field::Channel, fmt::format("c{}", random.between(0, 999)));
    }
    return {{.width = 4000, .height = 1000}, std::move(entities)};
}

void readAndWriteLevel(benchmark::State& state)
{
    const std::string text = formatLevel(scatteredLevel(state.range(0)));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(formatLevel(parseLevel(text, "a.json").value().level));
}

/// The baseline: the same text into nlohmann's tree and out again, with nothing checked.
void readAndWriteJsonTree(benchmark::State& state)
{
    const std::string text = formatLevel(scatteredLevel(state.range(0)));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(nlohmann::json::parse(text).dump());
}

/// Each round has a fresh World, as after an edit, so its index has nothing cached.
void auditEachTime(benchmark::State& state, const Level& level)
{
    std::optional<World> world;
    while (state.KeepRunning()) {
        state.PauseTiming();
        world.emplace(level);
        state.ResumeTiming();
        benchmark::DoNotOptimize(auditLevel(*world));
    }
}

void auditLevel3(benchmark::State& state)
{
    auditEachTime(state, loadLevel(test::sourcePath("levels/campaign/level-3.level.json")).value().level);
}

void auditScattered(benchmark::State& state)
{
    auditEachTime(state, scatteredLevel(state.range(0)));
}

/// The audit's baseline: making the World that it needs.
void makeScatteredWorld(benchmark::State& state)
{
    const Level level = scatteredLevel(state.range(0));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(World{level}.hash());
}

} // namespace

BENCHMARK(readAndWriteLevel)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK(readAndWriteJsonTree)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(auditLevel3)->Unit(benchmark::kMillisecond);
BENCHMARK(auditScattered)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(makeScatteredWorld)->Arg(100'000)->Unit(benchmark::kMillisecond);

BENCHMARK_MAIN();
