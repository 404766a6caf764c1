#include "editor/cli/Searching.h"

#include "shared/disk/Files.h"

#include <fmt/core.h>

namespace weaver {

SearchWatch::SearchWatch(std::string doing)
    : m_relay([this, doing = std::move(doing), began = std::chrono::steady_clock::now()] {
          using namespace std::chrono;
          m_progress.show(
              fmt::format("{}: {} s", doing, floor<seconds>(steady_clock::now() - began).count()));
      })
{
}

void SearchCommand::declare(Arguments& arguments)
{
    // Far more than anyone will wait for, and far from overflow.
    constexpr std::int64_t kMostTicks = 1'000'000'000'000'000;
    arguments.level(m_level);
    declareMore(arguments);
    arguments.count("--budget", "TICKS", "How many ticks it may simulate", m_budget, 0, kMostTicks);
}

Result<Report> SearchCommand::run()
{
    Result<Level> level = openLevel(m_level);
    if (!level)
        return fail(level.error());
    const World world{std::move(*level)};
    const SearchWatch watch{m_doing};
    Result<Report> report = search(world, m_budget, watch.token());
    if (watch.token().stop_requested())
        return fail(stoppedError());
    if (!report && report.error().file.empty())
        report.error().file = pathText(m_level);
    return report;
}

JsonWriter& addPlace(JsonWriter& json, Point place)
{
    return json.number("x", toTiles(place.x)).number("y", toTiles(place.y));
}

} // namespace weaver
