#include "editor/cli/Searching.h"

#include "shared/disk/Files.h"
#include "shared/disk/ReplayFile.h"
#include "shared/sim/Playback.h"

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
    m_set.declare(arguments);
    arguments.count("--budget", "TICKS", "How many ticks it may simulate", m_budget, 0, kMostTicks);
    arguments.jobs();
}

Result<Report> SearchCommand::run()
{
    if (const Result<> parsed = m_set.parse(); !parsed)
        return fail(parsed.error());
    Result<Level> level = openLevel(m_level);
    if (!level)
        return fail(level.error());
    m_rule.addLevel(m_level);
    if (const Result<> allowed =
            m_route.empty() ? Result<>{} : m_rule.allows(m_route, exchange::FileKind::Replay);
        !allowed)
        return fail(allowed.error());
    const World world{m_set.applyTo(std::move(*level))};
    if (const Result<> allowed = m_set.allowsReplay(m_route, m_level, m_rule); !allowed)
        return fail(allowed.error());
    const SearchWatch watch{m_doing};
    Result<Report> report = search(world, m_budget, watch.token());
    if (watch.token().stop_requested())
        return fail(stoppedError());
    if (!report && report.error().file.empty())
        report.error().file = pathText(m_level);
    if (report)
        m_set.addTo(*report);
    return report;
}

void SearchCommand::declareRouteOutput(Arguments& arguments, std::string_view help)
{
    arguments.path("--out", "REPLAY", help, m_route);
    arguments.force(m_rule);
}

Result<> SearchCommand::saveRoute(const Replay& route, Report& report) const
{
    if (m_route.empty() || stopRequested())
        return {};
    report.lines.push_back("saved the route to " + pathText(m_route));
    return saveReplay(m_set.recorded(route), m_route);
}

Result<> keepsEvidence(const World& world, const Replay& replay, const std::filesystem::path& file,
                       const std::filesystem::path& out, const exchange::OutputRule& rule)
{
    if (std::error_code ignored; !std::filesystem::equivalent(file, out, ignored))
        return {};
    const ReplayResult result = playToEnd(world, replay);
    return result.passed()
               ? Result<>{}
               : rule.needsForce(
                     out, fmt::format("recording it again would erase the evidence of its failure ({})",
                                      result.describe()));
}

JsonWriter& addPlace(JsonWriter& json, Point place)
{
    return json.number("x", toTiles(place.x)).number("y", toTiles(place.y));
}

} // namespace weaver
