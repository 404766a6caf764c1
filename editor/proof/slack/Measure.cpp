#include "editor/proof/slack/Measure.h"

#include "editor/proof/slack/Optimise.h"
#include "shared/core/Random.h"
#include "shared/core/Text.h"

#include <fmt/format.h>

#include <cmath>

namespace weaver::proof {
namespace {

constexpr int kJitterRuns = 100;
/// Enough to measure the route of an ordinary room.
constexpr std::int64_t kMeasuringTicks = 5'000'000;
/// Each decision of a script keeps two states.
constexpr std::size_t kMostScriptBytes = 100'000'000;

std::string actionOf(const Decision& decision, int directionBefore, Actor actor)
{
    std::vector<std::string_view> parts;
    for (const Button button : kAllButtons)
        if (decision.taps.has(button))
            parts.push_back(button == Button::Act
                                ? nameOf(actor == Actor::Light ? Action::Cast : Action::Throw)
                                : nameOf(button));
    if (decision.letsGo)
        parts.emplace_back("let go of jump");
    if (decision.direction != directionBefore)
        parts.emplace_back(decision.direction == 0  ? "stop"
                           : decision.direction < 0 ? "run left"
                                                    : "run right");
    return parts.empty() ? "go on" : fmt::format("{}", fmt::join(parts, ", "));
}

SlackWindow windowOf(const ScriptTester& tester, std::size_t at)
{
    const Decision& decision = tester.script()[at];
    const ScriptRun& then = tester.at(at);
    const int bar = tester.barOf(at);
    const int most = 2 * (decision.condition == Condition::Position ? kSlackBarPixels : kSlackBarTicks);
    const Tolerance tolerance = tester.toleranceOf(at, most);
    SlackWindow window{.action = actionOf(decision, then.direction, then.run.state.active),
                       .actor = then.run.state.active,
                       .tick = then.ticks,
                       .place = then.actor().feet,
                       .unit =
                           decision.condition == Condition::Position ? SlackUnit::Pixels : SlackUnit::Ticks,
                       .window = tolerance.window,
                       .bar = bar,
                       .open = tolerance.earlier == most || tolerance.later == most,
                       .left = then.actor().feet.x,
                       .right = then.actor().feet.x};
    if (decision.condition == Condition::Position) {
        const Unit one = ScriptTester::shifted(decision, -tolerance.earlier).value;
        const Unit other = one + decision.side * tolerance.window * kUnitsPerPixel;
        window.left = std::min(one, other);
        window.right = std::max(one, other);
    }
    return window;
}

int countJitterWins(const ScriptTester& tester, std::uint64_t seed)
{
    Random random{seed};
    int wins = 0;
    for (int run = 0; run < kJitterRuns; ++run) {
        Script script = tester.script();
        for (std::size_t at = 0; at < script.size(); ++at) {
            const int most = tester.barOf(at) / 2;
            script[at] = ScriptTester::shifted(script[at], random.between(-most, most));
        }
        wins += static_cast<int>(tester.wins(script, 0));
    }
    return wins;
}

double shareOfBar(const SlackWindow& window)
{
    return static_cast<double>(window.window) / window.bar;
}

std::string reasonFor(const Slack& slack)
{
    if (!slack.narrowest)
        return "it wins with no decision at all";
    const SlackWindow& window = slack.decisions[*slack.narrowest];
    const auto tiles = [](Unit units) { return formatNumber(std::round(toTiles(units) * 10) / 10); };
    return fmt::format("the narrowest decision, \"{}\" at {}, {}, has {}{} {}; the bar is {}", window.action,
                       tiles(window.place.x), tiles(window.place.y), window.open ? "at least " : "",
                       window.window, nameOf(window.unit), window.bar);
}

Slack measureForm(const SearchProblem& problem, std::span<const InputRun> inputs, bool simplifies,
                  Budget& budget, std::optional<std::uint64_t> jitterSeed)
{
    ScriptTester tester{problem, inputs, budget};
    optimise(tester, simplifies);
    Slack slack;
    for (std::size_t at = 0; at < tester.script().size() && !budget.exhausted(); ++at)
        slack.decisions.push_back(windowOf(tester, at));
    if (jitterSeed) {
        slack.jitterWins = countJitterWins(tester, *jitterSeed);
        slack.jitterRuns = kJitterRuns;
    }
    slack.route = budget.exhausted() ? std::nullopt : problem.certify(tester.inputs());
    if (!slack.route)
        return {.reason = "the budget ran out before the route was measured"};

    if (!slack.decisions.empty())
        slack.narrowest = std::ranges::min_element(slack.decisions, {}, shareOfBar) - slack.decisions.begin();
    slack.verdict = std::ranges::all_of(slack.decisions, &SlackWindow::passes) ? SlackVerdict::Passes
                                                                               : SlackVerdict::TooTight;
    slack.reason = reasonFor(slack);
    return slack;
}

} // namespace

Slack measureRoute(const SearchProblem& problem, std::span<const InputRun> inputs, Budget& budget,
                   std::optional<std::uint64_t> jitterSeed)
{
    const std::size_t perState =
        sizeof(ScriptRun) + allocatedBytesOf(problem.start()) +
        (problem.world().pieceOf(Actor::Light) != kNoPiece ? tuning::kMemoryTicks * sizeof(Point) : 0);
    if (4 * perState * inputs.size() > kMostScriptBytes)
        return {.reason = "the route has too many decisions to measure"};

    Slack simplified = measureForm(problem, inputs, true, budget, jitterSeed);
    if (simplified.verdict != SlackVerdict::TooTight)
        return simplified;
    // Simpler is not always easier: a walk off a moving platform is tighter than a jump.
    Slack whole = measureForm(problem, inputs, false, budget, jitterSeed);
    // If both are tight, the one with no idle decisions shows better where.
    if (whole.passes())
        return whole;
    return simplified;
}

Slack measureEasiestRoute(const SearchProblem& problem, Prover& prover, int routes, Budget& budget,
                          std::optional<std::uint64_t> jitterSeed)
{
    Slack best;
    for (int seed = 0; seed < routes && !best.passes(); ++seed) {
        // A route that is found with the last of the budget could not be measured.
        Proof proof = [&] {
            Budget share{budget, budget.left() - std::min(budget.left() / 3, kMeasuringTicks)};
            return prover.prove(share, static_cast<std::uint64_t>(seed));
        }();
        if (proof.verdict == Verdict::Unsolvable)
            return {SlackVerdict::NoWin, "it cannot be won: " + proof.reason};
        if (!proof.route && seed == 0)
            best.reason = proof.reason;
        if (!proof.route) {
            best.cutShort = true;
            break;
        }
        Slack slack = measureRoute(problem, proof.route->inputs, budget, jitterSeed);
        if (seed == 0 || (slack.route && slackRatioOf(slack) > slackRatioOf(best)))
            best = std::move(slack);
        if (!best.route)
            best.route = std::move(proof.route);
        best.cutShort = !best.passes() && (budget.exhausted() || best.verdict == SlackVerdict::Undecided);
    }
    return best;
}

double slackRatioOf(const Slack& slack)
{
    return slack.narrowest ? shareOfBar(slack.decisions[*slack.narrowest])
                           : static_cast<double>(slack.passes());
}

} // namespace weaver::proof
