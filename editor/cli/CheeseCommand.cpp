#include "editor/cli/Searching.h"
#include "editor/proof/Attempts.h"
#include "editor/proof/Cheese.h"
#include "shared/disk/Files.h"
#include "shared/disk/ReplayFile.h"

#include <fmt/core.h>

namespace weaver {
namespace {

std::string hitJson(const CheeseHit& hit)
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
    return json.json("replay", replayJson(hit.replay)).finish();
}

class CheeseCommand final : public SearchCommand {
public:
    CheeseCommand() : SearchCommand("looking for cheese", kDefaultCheeseBudget) {}

private:
    /// Sweeps the stored replays that must lose. One that cannot be read is for `check` to report.
    void addAttempts(const World& world, Budget& budget, Report& report) const
    {
        JsonListWriter attempts;
        for (const std::filesystem::path& path : storedReplaysOf(levelPath())) {
            const Result<Replay> replay = loadReplay(path);
            if (!replay || replay->expect != Expectation::Lose)
                continue;
            const Result<AttemptSweep> sweep = sweepAttempt(world, *replay, budget);
            if (!sweep)
                continue;
            const std::string name = pathText(path.filename());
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
    }

    Result<Report> search(const World& world, std::int64_t budget, const std::stop_token& stop) override
    {
        const Result<CheeseReport> found = findCheese(world, budget - budget / 4, stop);
        if (!found)
            return fail(found.error());

        Report report{found->hasFairHit() ? ExitStatus::Failed : ExitStatus::Done};
        JsonListWriter hits;
        for (const CheeseHit& hit : found->hits) {
            hits.json(hitJson(hit));
            report.lines.push_back(fmt::format("{}: {}", hit.fair ? "cheese" : "trick", hit.message));
        }
        for (const std::string& line : found->intended)
            report.lines.push_back("note: " + line);
        Budget rest{budget - found->simulated, stop};
        addAttempts(world, rest, report);
        if (found->hits.empty())
            report.lines.emplace_back("cheese: none found");
        report.lines.push_back(found->needs == 0 ? "no room states what it needs, so no win breaks an intent"
                                                 : fmt::format("{} of {} stated needs are proved to hold",
                                                               found->needsProved, found->needs));
        report.json.json("hits", hits.finish())
            .whole("needs", found->needs)
            .whole("proved", found->needsProved)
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
