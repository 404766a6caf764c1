#include "editor/cli/Console.h"
#include "editor/cli/Searching.h"
#include "editor/proof/Slack.h"
#include "shared/disk/ReplayFile.h"
#include "shared/sim/Names.h"
#include "shared/sim/Playback.h"

#include <fmt/core.h>

namespace weaver {
namespace {

std::string decisionJson(const SlackWindow& decision)
{
    JsonWriter json;
    json.whole("window", decision.window)
        .text("unit", nameOf(decision.unit))
        .whole("bar", decision.bar)
        .flag("open", decision.open)
        .text("action", decision.action)
        .text("actor", nameOf(decision.actor))
        .whole("tick", decision.tick);
    return addPlace(json, decision.place).finish();
}

std::string decisionLine(const SlackWindow& decision)
{
    return fmt::format("{:>6} {:<6} {:>7.1f} {:>6.1f}  {:<22} {:>3}{} {}{}", decision.tick,
                       nameOf(decision.actor), toTiles(decision.place.x), toTiles(decision.place.y),
                       decision.action, decision.window, decision.open ? "+" : " ", nameOf(decision.unit),
                       decision.passes() ? "" : fmt::format("  under the bar of {}", decision.bar));
}

Report slackReport(const Slack& slack, const SetOption& set)
{
    constexpr std::array kStatuses{ExitStatus::Done, ExitStatus::Failed, ExitStatus::Failed,
                                   ExitStatus::Undecided, ExitStatus::Undecided};
    constexpr std::array kWords{"passes", "too tight", "fails", "undecided", "undecided"};
    const auto verdict = static_cast<std::size_t>(slack.verdict);
    Report report{kStatuses[verdict]};
    JsonListWriter decisions;
    if (!slack.decisions.empty())
        report.lines.emplace_back("  tick actor        x      y  decision               window");
    for (const SlackWindow& decision : slack.decisions) {
        decisions.json(decisionJson(decision));
        report.lines.push_back(decisionLine(decision));
    }
    report.lines.push_back(fmt::format("{}: {}", kWords[verdict], slack.reason));
    if (slack.jitterRuns > 0)
        report.lines.push_back(fmt::format("with every decision jittered at once, {} of {} runs win",
                                           slack.jitterWins, slack.jitterRuns));
    report.json.flag("passes", slack.passes())
        .text("verdict", nameOf(slack.verdict))
        .text("reason", slack.reason)
        .whole("routes", slack.routes)
        .json("decisions", decisions.finish())
        .json("jitter", JsonWriter{}.whole("wins", slack.jitterWins).whole("runs", slack.jitterRuns).finish())
        .whole("simulated", slack.simulated);
    if (slack.route)
        report.json.json("replay", replayJson(set.recorded(*slack.route)));
    return report;
}

class SlackCommand final : public SearchCommand {
public:
    SlackCommand() : SearchCommand("measuring", kDefaultSlackBudget) {}

private:
    void declareMore(Arguments& arguments) override
    {
        arguments.path("REPLAY", "", "The route to measure; without it, the kindest that is found", m_replay);
        arguments.text("--room", "NAME", "Find a route for this room alone", m_task.room);
        arguments.flag("--all-shards", "Find a route that takes every shard", m_task.allShards);
        declareRouteOutput(arguments, "Where to save the route as it was measured");
        arguments.count("--seed", "N", "Of the jitter", m_seed, 0, std::numeric_limits<std::int64_t>::max());
    }

    Result<Slack> measure(const World& world, const SlackOptions& options, const std::stop_token& stop)
    {
        if (m_replay.empty())
            return findEasiestRoute(world, m_task, options, stop);
        if (!m_task.room.empty() || m_task.allShards)
            return fail(
                {"--room and --all-shards say what route to find; leave them out, or leave out REPLAY"});
        std::vector<Warning> warnings;
        Result<Replay> replay = loadReplay(m_replay, &warnings);
        if (!replay)
            return fail(replay.error());
        printWarnings(warnings);
        *replay = setOption().stored(std::move(*replay));
        if (const Result<> kept = keepsEvidence(world, *replay, m_replay, routePath(), outputRule()); !kept)
            return fail(kept.error());
        if (const ReplayResult start = Playback{world, *replay}.result(); !start.misfits.empty())
            return Slack{SlackVerdict::NoWin, "the route " + start.describe()};
        Slack slack = measureSlack(world, *replay, options, stop);
        // The measured route may be saved over the given one, so it keeps the designer's words.
        if (slack.route) {
            slack.route->notes = replay->notes;
            slack.route->comments = replay->comments;
            slack.route->unknown = replay->unknown;
        }
        return slack;
    }

    Result<Report> search(const World& world, std::int64_t budget, const std::stop_token& stop) override
    {
        const Result<Slack> slack = measure(world, {budget, static_cast<std::uint64_t>(m_seed)}, stop);
        if (!slack)
            return fail(slack.error());
        Report report = slackReport(*slack, setOption());
        if (slack->cutShort && slack->isMeasured())
            report.lines.emplace_back("the budget cut short the search for an easier route");
        report.json.flag("complete", !slack->cutShort && slack->verdict != SlackVerdict::Undecided);
        if (const Result<> saved = slack->route ? saveRoute(*slack->route, report) : Result<>{}; !saved)
            return fail(saved.error());
        return report;
    }

    std::filesystem::path m_replay;
    Task m_task;
    std::int64_t m_seed = 1;
};

} // namespace

std::unique_ptr<Command> makeSlackCommand()
{
    return std::make_unique<SlackCommand>();
}

} // namespace weaver
