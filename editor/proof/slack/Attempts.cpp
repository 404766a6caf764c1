#include "editor/proof/Attempts.h"

#include "editor/proof/slack/Measure.h"
#include "editor/proof/slack/Script.h"

namespace weaver {
namespace {

using namespace proof;

constexpr int kMostPixels = 3 * kPixelsPerTile;
constexpr int kMostTicks = 4 * kTicksPerSecond;
/// A window narrower than this may be missed. The bar is far wider.
constexpr int kStride = 3;

/// The script's inputs, if it wins in that time without damage.
std::optional<std::vector<InputRun>> winOf(const SearchProblem& problem, const Script& script, Tick ticks,
                                           Budget& budget)
{
    ScriptRun now{{problem.start()}};
    Replay played;
    for (Events events; now.status == RunStatus::Playing && now.run.hurts == 0 && now.ticks < ticks &&
                        budget.spend(problem.tickCost());)
        played.append(now.play(problem, now.dueIn(script), events));
    return now.status == RunStatus::Won ? std::optional{std::move(played.inputs)} : std::nullopt;
}

void sweep(const SearchProblem& problem, const Replay& attempt, Budget& budget, AttemptSweep& found)
{
    const Script script = scriptOf(problem, attempt.inputs);
    for (std::size_t at = 0; at < script.size(); ++at) {
        const int most = script[at].condition == Condition::Position ? kMostPixels : kMostTicks;
        std::vector<std::vector<InputRun>> wins;
        Script changed = script;
        for (int by = -most; by <= most && !budget.exhausted(); by += kStride) {
            changed[at] = script[at].shifted(by);
            if (changed[at].condition == Condition::Delay && changed[at].value < 0)
                continue;
            ++found.tries;
            if (auto win = winOf(problem, changed, attempt.length() + 2 * kMostTicks, budget))
                wins.push_back(std::move(*win));
        }
        if (wins.empty())
            continue;
        Slack slack = measureRoute(problem, wins[wins.size() / 2], Easing::Brief, budget);
        if (slack.route && (!found.win || slackRatioOf(slack) > slackRatioOf(*found.win)))
            found.win = std::move(slack);
    }
}

} // namespace

Result<AttemptSweep> sweepAttempt(const World& world, const Replay& attempt, Budget& budget)
{
    const Result<SearchProblem> problem = SearchProblem::make(world, {.room = attempt.room}, attempt.start);
    if (!problem)
        return fail(problem.error());
    AttemptSweep found;
    sweep(*problem, attempt, budget, found);
    if (world.pieceOf(Actor::Light) != kNoPiece) {
        Replay rested{.inputs = attempt.inputs};
        rested.inputs.insert(rested.inputs.begin(), {tuning::kMemoryTicks, {}});
        sweep(*problem, rested, budget, found);
    }
    found.complete = !budget.exhausted();
    return found;
}

} // namespace weaver
