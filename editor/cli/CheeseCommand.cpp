#include "editor/cli/Searching.h"
#include "editor/proof/Attempts.h"
#include "editor/proof/Cheese.h"
#include "shared/disk/Files.h"
#include "shared/disk/ReplayFile.h"

#include <fmt/core.h>

namespace weaver {
namespace {

std::string hitJson(const CheeseHit& hit, const SetOption& set)
{
    JsonWriter json;
    json.text("strategy", hit.strategy)
        .flag("fair", hit.fair)
        .text("room", hit.room)
        .text("message", hit.message);
    addPlace(json, hit.place).json("entities", jsonTexts(hit.entities));
    if (hit.narrowest)
        json.whole("window", hit.narrowest->window).text("unit", nameOf(hit.narrowest->unit));
    if (!hit.without.empty())
        json.text("without", hit.without);
    return json.json("replay", replayJson(set.recorded(hit.replay))).finish();
}

class CheeseCommand final : public SearchCommand {
public:
    CheeseCommand() : SearchCommand("looking for cheese", kDefaultCheeseBudget) {}

private:
    /// Sweeps the stored replays that must lose. Returns how many sweeps the budget cut short.
    int addAttempts(const World& world, Budget& budget, Report& report) const
    {
        JsonListWriter attempts;
        int cutShort = 0;
        for (const std::filesystem::path& path : storedReplaysOf(levelPath())) {
            const Result<Replay> replay = loadReplay(path);
            if (replay && replay->expect != Expectation::Lose)
                continue;
            const std::string name = pathText(path.filename());
            const Result<AttemptSweep> sweep =
                replay ? sweepAttempt(world, *replay, budget) : fail(replay.error());
            if (!sweep) {
                printError(fmt::format("{}: not swept: {}", pathText(path), sweep.error().message));
                continue;
            }
            cutShort += static_cast<int>(!sweep->complete && !sweep->win);
            JsonWriter json;
            json.text("file", name)
                .whole("tries", sweep->tries)
                .flag("complete", sweep->complete)
                .flag("wins", sweep->win.has_value());
            if (sweep->win) {
                json.flag("fair", sweep->win->passes());
                report.lines.push_back(fmt::format("note: the naive attempt {} wins with other timing; {}",
                                                   name, sweep->win->reason));
            }
            attempts.json(json.finish());
        }
        report.json.json("attempts", attempts.finish());
        return cutShort;
    }

    Result<Report> search(const World& world, std::int64_t budget, const std::stop_token& stop) override
    {
        const Result<CheeseReport> found = findCheese(world, budget - budget / 4, stop);
        if (!found)
            return fail(found.error());

        Report report;
        JsonListWriter hits;
        for (const CheeseHit& hit : found->hits) {
            hits.json(hitJson(hit, setOption()));
            report.lines.push_back(fmt::format("{}: {}",
                                               hit.fair        ? "cheese"
                                               : hit.narrowest ? "trick"
                                                               : "trick or cheese",
                                               hit.message));
        }
        for (const std::string& line : found->intended)
            report.lines.push_back("note: " + line);
        Budget rest{budget - found->simulated, stop};
        const int sweepsCutShort = addAttempts(world, rest, report);
        const bool complete = found->needsCutShort == 0 && sweepsCutShort == 0;
        report.status = found->hasFairHit() ? ExitStatus::Failed
                        : complete          ? ExitStatus::Done
                                            : ExitStatus::Undecided;
        if (found->hits.empty())
            report.lines.emplace_back(complete ? "cheese: none found"
                                               : "cheese: undecided; none found so far");
        if (found->needsCutShort > 0)
            report.lines.push_back(found->describeCutShort());
        if (sweepsCutShort > 0)
            report.lines.push_back(
                fmt::format("the budget cut short the sweep of {} of the naive attempts", sweepsCutShort));
        report.lines.push_back(found->needs == 0 ? "no room states what it needs, so no win breaks an intent"
                                                 : fmt::format("{} of {} stated needs are proved to hold",
                                                               found->needsProved, found->needs));
        report.json.json("hits", hits.finish())
            .whole("needs", found->needs)
            .whole("proved", found->needsProved)
            .flag("complete", complete)
            .json("intended", jsonTexts(found->intended))
            .whole("simulated", found->simulated + rest.spent());
        return report;
    }
};

} // namespace

std::unique_ptr<Command> makeCheeseCommand()
{
    return std::make_unique<CheeseCommand>();
}

} // namespace weaver
