#include "editor/exchange/Import.h"
#include "editor/exchange/ReadSource.h"
#include "editor/exchange/tiled/TiledExport.h"

#include <QXmlStreamReader>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

// Importing at one size and at ten times that, beside a bare pass of the XML reader over the same text.

namespace {

using namespace weaver;

/// Rows of ledges with gaps, 1,000 cells wide.
std::string mapOfCells(std::int64_t count)
{
    std::string cells;
    for (std::int64_t at = 0; at < count; ++at)
        cells += at / 1000 % 4 == 0 && at % 10 < 7 ? "1," : "0,";
    return fmt::format("<map width='1000' height='{}' tilewidth='16' tileheight='16'><layer name='Ground'>"
                       "<data encoding='csv'>{}</data></layer></map>",
                       count / 1000, cells);
}

/// The same, of tiles whose collision shape is their lower half.
std::string mapOfHalfTiles(std::int64_t count)
{
    std::string map = mapOfCells(count);
    return map.insert(map.find("<layer"),
                      "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0'><objectgroup>"
                      "<object y='8' width='16' height='8'/></objectgroup></tile></tileset>");
}

std::string mapOfObjects(std::int64_t count)
{
    std::vector<Entity> entities;
    for (std::int64_t at = 0; at < count; ++at) {
        const std::int64_t row = at / 1000;
        entities.push_back({.id = fmt::format("p{}", at),
                            .rect = {static_cast<double>(at % 1000), static_cast<double>(row)}});
    }
    return exchange::formatTiledMap({{.width = 1000, .height = 1000}, std::move(entities)},
                                    exchange::TiledForm::Xml);
}

void importMap(benchmark::State& state, std::string (*make)(std::int64_t))
{
    const std::string text = make(state.range());
    for ([[maybe_unused]] const auto round : state) {
        const auto source = exchange::parseSource(text, "map.tmx", {});
        if (!source || !exchange::importSource(*source, {}))
            state.SkipWithError("the map was refused");
    }
}

void bareXml(benchmark::State& state, std::string (*make)(std::int64_t))
{
    const QByteArray text = QByteArray::fromStdString(make(state.range()));
    for ([[maybe_unused]] const auto round : state)
        for (QXmlStreamReader xml{text}; !xml.atEnd();)
            xml.readNext();
}

BENCHMARK_CAPTURE(importMap, cells, mapOfCells)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(importMap, halfTiles, mapOfHalfTiles)
    ->Arg(100'000)
    ->Arg(1'000'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(bareXml, cells, mapOfCells)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(importMap, objects, mapOfObjects)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(bareXml, objects, mapOfObjects)->Arg(100'000)->Unit(benchmark::kMillisecond);

} // namespace

BENCHMARK_MAIN();
