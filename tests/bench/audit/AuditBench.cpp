// The audit that follows each edit. Its baselines are the other work of an edit: building the World, and
// finding a route.

#include "editor/audit/Audit.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"
#include "tests/support/Paths.h"

#include <benchmark/benchmark.h>

#include <array>
#include <cmath>

namespace weaver::test {
namespace {

/// Shelves in rows, each with a thing on it. One thing in five floats.
Level shelvesOf(std::int64_t pieces)
{
    using enum EntityType;
    constexpr std::array kThings{Shard,      Sign, Spikes,  Plate, Door,   Shard,
                                 Checkpoint, Key,  Crumble, Sign,  Lantern};
    const auto across = static_cast<int>(std::ceil(std::sqrt(pieces / 2)));
    std::vector<Entity> entities{{"aria", Aria, {1, 2}}, {"goal", Goal, {6, 2}}};
    for (int index = 0; std::ssize(entities) < pieces; ++index) {
        const int line = index / across;
        const TileRect shelf{1.0 + 5 * (index % across), 3.0 + 3 * line, 3, 1};
        const std::string number = std::to_string(index);
        entities.push_back({"shelf-" + number, Platform, shelf});
        Entity& thing =
            entities.emplace_back(Entity{"thing-" + number,
                                         kThings[static_cast<std::size_t>(index) % kThings.size()],
                                         {shelf.x + 2, shelf.y - (index % 5 == 0 ? 1.5 : 1)}});
        if (specOf(thing.type).has(Field::Channel))
            thing.set(Field::Channel, std::to_string(static_cast<std::size_t>(index) / kThings.size()));
    }
    return {{.width = 5 * across + 1, .height = 3 * across + 3, .intent = {.archetype = Archetype::Puzzle}},
            std::move(entities)};
}

void auditShipped(benchmark::State& state, const std::filesystem::path& path)
{
    const Level level = loadLevel(path).value().level;
    AuditSources sources{&level};
    for (const std::filesystem::path& replay : storedReplaysOf(path))
        sources.replays.push_back({{}, std::make_shared<const Replay>(loadReplay(replay).value())});
    // A new World each time, as after an edit: its index has cached nothing.
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(auditLevel(World{level}, sources));
}

void solveShipped(benchmark::State& state, const std::filesystem::path& path)
{
    const Level level = loadLevel(path).value().level;
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(solve(World{level}));
}

void auditShelves(benchmark::State& state)
{
    const World world{shelvesOf(state.range(0))};
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(auditLevel(world));
}

void buildShelves(benchmark::State& state)
{
    const Level level = shelvesOf(state.range(0));
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(World{level}.hash());
}

constexpr auto kMs = benchmark::kMillisecond;
BENCHMARK(auditShelves)->Arg(1000)->Arg(10'000)->Arg(25'000)->Arg(100'000)->Arg(400'000)->Unit(kMs);
BENCHMARK(buildShelves)->Arg(1000)->Arg(10'000)->Arg(25'000)->Arg(100'000)->Arg(400'000)->Unit(kMs);

void addShippedLevels()
{
    for (const std::string folder : {"campaign", "echoes"}) {
        const Result<Pack> pack = loadPack(sourcePath("levels/" + folder));
        for (const PackLevel& level : pack ? pack->levels : std::vector<PackLevel>{}) {
            const std::string name = folder + '/' + level.path.stem().stem().string();
            benchmark::RegisterBenchmark(("audit/" + name).c_str(), auditShipped, level.path)->Unit(kMs);
            if (folder == "campaign")
                benchmark::RegisterBenchmark(("solve/" + name).c_str(), solveShipped, level.path)->Unit(kMs);
        }
    }
}

} // namespace
} // namespace weaver::test

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    weaver::test::addShippedLevels();
    benchmark::RunSpecifiedBenchmarks();
}
