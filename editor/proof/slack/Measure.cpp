#include "editor/proof/slack/Measure.h"

#include "editor/proof/Shares.h"
#include "shared/core/Random.h"
#include "shared/core/Text.h"

#include <fmt/format.h>

#include <cmath>

namespace weaver::proof {
namespace {

constexpr int kJitterRuns = 100;
/// Probes are shared among threads in so many parts. Within a part, each learns from those before it.
constexpr std::size_t kProbeParts = 4;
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
    const Tolerance tolerance = Window{tester, at, most}.tolerance(most, Probing::EveryValue);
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
        const Unit one = decision.shifted(-tolerance.earlier).value;
        const Unit other = one + decision.side * tolerance.window * kUnitsPerPixel;
        window.left = std::min(one, other);
        window.right = std::max(one, other);
    }
    return window;
}

/// Calls `probe(tester, index)` for each index below `count`, in parallel.
void probeEach(const ScriptTester& tester, std::size_t count,
               const std::function<void(const ScriptTester&, std::size_t)>& probe)
{
    const std::vector<std::int64_t> limits(std::min(count, kProbeParts), tester.budget().left());
    spendInParallel(tester.budget(), limits, [&](std::size_t part, Budget& share) {
        const ScriptTester own = tester.branch(share);
        for (std::size_t index = part; index < count && !share.exhausted(); index += limits.size())
            probe(own, index);
        return share.exhausted();
    });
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

Slack measureWindows(const ScriptTester& tester)
{
    Slack slack{.decisions = std::vector<SlackWindow>(tester.script().size()), .routes = 1};
    probeEach(tester, slack.decisions.size(),
              [&](const ScriptTester& own, std::size_t at) { slack.decisions[at] = windowOf(own, at); });
    slack.route = tester.budget().exhausted() ? std::nullopt : tester.problem().certify(tester.inputs());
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

bool isMeasurable(const SearchProblem& problem, std::span<const InputRun> inputs)
{
    const std::size_t perState =
        sizeof(ScriptRun) + allocatedBytesOf(problem.start()) +
        (problem.world().pieceOf(Actor::Light) != kNoPiece ? tuning::kMemoryTicks * sizeof(Point) : 0);
    return 4 * perState * inputs.size() <= kMostScriptBytes;
}

Slack measureScript(EasedScript& eased, Easing easing)
{
    // Most of what is left is kept for measuring.
    const auto easeWithin = [&](Probing probing) {
        Budget& whole = eased.tester.budget();
        Budget share{whole, whole.left() / 3};
        eased.tester.chargeTo(share);
        easeFurther(eased, probing);
        eased.tester.chargeTo(whole);
    };
    if (eased.shortfall() > 0 && easing == Easing::Full)
        easeWithin(Probing::Sampled);
    Slack slack = measureWindows(eased.tester);
    if (slack.verdict != SlackVerdict::TooTight || eased.shortfall() > 0)
        return slack;
    // The samples missed a loss in the middle of a window.
    easeWithin(Probing::EveryValue);
    return measureWindows(eased.tester);
}

void addJitter(Slack& slack, const ScriptTester& tester, std::uint64_t seed)
{
    Random random{seed};
    std::vector<Script> scripts(kJitterRuns, tester.script());
    for (Script& script : scripts)
        for (std::size_t at = 0; at < script.size(); ++at)
            script[at] = script[at].shifted(random.between(-tester.barOf(at) / 2, tester.barOf(at) / 2));
    std::array<bool, kJitterRuns> wins{};
    probeEach(tester, scripts.size(),
              [&](const ScriptTester& own, std::size_t run) { wins[run] = own.wins(scripts[run]); });
    if (tester.budget().exhausted())
        return;
    slack.jitterWins = static_cast<int>(std::ranges::count(wins, true));
    slack.jitterRuns = kJitterRuns;
}

Slack measureRoute(const SearchProblem& problem, std::span<const InputRun> inputs, Easing easing,
                   Budget& budget, std::optional<std::uint64_t> jitterSeed)
{
    if (!isMeasurable(problem, inputs))
        return {.reason = "the route has too many decisions to measure"};
    EasedScript eased = ease(problem, inputs, easing, budget);
    Slack slack = measureScript(eased, easing);
    if (slack.isMeasured() && jitterSeed)
        addJitter(slack, eased.tester, *jitterSeed);
    return slack;
}

double slackRatioOf(const Slack& slack)
{
    return slack.narrowest ? shareOfBar(slack.decisions[*slack.narrowest])
                           : static_cast<double>(slack.passes());
}

} // namespace weaver::proof
