// A flood fill of a million cells, from the click to the edited level, beside the same on a grid of cells.

#include "shared/core/Random.h"
#include "shared/level/Painting.h"

#include <benchmark/benchmark.h>

namespace weaver::test {
namespace {

constexpr int kFillSide = 1000;

/// So many small walls at random places, and none in the top row.
Level obstacleCourse(std::int64_t obstacles)
{
    Random random{1};
    const Level none;
    std::vector<Entity> walls;
    for (; obstacles > 0; --obstacles)
        walls.push_back({none.newId(EntityType::Wall),
                         EntityType::Wall,
                         {1.0 * random.between(0, kFillSide - 2), 1.0 * random.between(1, kFillSide - 1),
                          1.0 * random.between(1, 2), 1}});
    return {{.width = kFillSide, .height = kFillSide}, std::move(walls)};
}

template <class Fill>
void timeFill(benchmark::State& state, Fill fill)
{
    const Level empty = obstacleCourse(state.range(0));
    Level level;
    for ([[maybe_unused]] auto _ : state) {
        state.PauseTiming();
        level = empty;
        state.ResumeTiming();
        applyEdit(level, fill(level));
    }
    state.counters["pieces"] = static_cast<double>(level.entities().size() - empty.entities().size());
}

void fillAMillionCells(benchmark::State& state)
{
    timeFill(state, [](const Level& level) {
        return std::move(
            paintTerrain(level, {floodArea(level, {}, Worlds::Both).value(), EntityType::Platform})->edit);
    });
}

/// The baseline floods a grid cell by cell, and takes the widest and then tallest rectangle at each free
/// cell.
LevelEdit fillOnAGrid(const Level& level)
{
    enum class Cell : std::uint8_t { Air, Solid, Filled };
    std::vector<std::array<Cell, kFillSide>> cells(kFillSide);
    const auto at = [&](int x, int y) -> Cell& {
        return cells[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
    };
    for (const Entity& wall : level.entities())
        std::fill_n(&at(static_cast<int>(wall.rect.x), static_cast<int>(wall.rect.y)),
                    static_cast<int>(wall.rect.w), Cell::Solid);
    for (std::vector<Point> open{{0, 0}}; !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        if (std::min(x, y) >= 0 && std::max(x, y) < kFillSide && at(x, y) == Cell::Air) {
            at(x, y) = Cell::Filled;
            open.insert(open.end(), {{x, y + 1}, {x, y - 1}, {x - 1, y}, {x + 1, y}});
        }
    }
    LevelEdit edit;
    for (int y = 0; y < kFillSide; ++y) {
        for (int x = 0; x < kFillSide; ++x) {
            int wide = 0;
            while (x + wide < kFillSide && at(x + wide, y) == Cell::Filled)
                ++wide;
            int high = 0;
            while (wide > 0 && y + high < kFillSide &&
                   std::count(&at(x, y + high), &at(x, y + high) + wide, Cell::Filled) == wide)
                std::fill_n(&at(x, y + high++), wide, Cell::Solid);
            if (wide > 0)
                edit.put.push_back({level.newId(EntityType::Platform),
                                    EntityType::Platform,
                                    {1.0 * x, 1.0 * y, 1.0 * wide, 1.0 * high}});
        }
    }
    return edit;
}

void fillAMillionCellsOnAGrid(benchmark::State& state)
{
    timeFill(state, fillOnAGrid);
}

BENCHMARK(fillAMillionCells)
    ->ArgName("obstacles")
    ->ArgsProduct({{0, 1000, 10'000, 100'000}})
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(fillAMillionCellsOnAGrid)
    ->ArgName("obstacles")
    ->ArgsProduct({{0, 1000, 10'000, 100'000}})
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace weaver::test

BENCHMARK_MAIN();
