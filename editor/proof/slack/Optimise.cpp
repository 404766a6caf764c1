#include "editor/proof/slack/Optimise.h"

#include "editor/proof/problem/Scale.h"
#include "editor/proof/problem/Surroundings.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// The script with `count` decisions from `first` replaced by these.
Script spliced(Script script, std::size_t first, std::size_t count,
               std::initializer_list<Decision> added = {})
{
    const auto at = script.begin() + static_cast<std::ptrdiff_t>(first);
    script.insert(script.erase(at, at + static_cast<std::ptrdiff_t>(count)), added);
    return script;
}

/// Scripts that differ from that decision on, and are simpler.
std::vector<Script> simplerScripts(const ScriptTester& tester, std::size_t at)
{
    const Script& script = tester.script();
    const Decision& own = script[at];
    std::vector<Script> simpler;
    for (const std::size_t count : {16U, 8U, 6U, 4U, 3U, 2U, 1U})
        if (at + count <= script.size())
            simpler.push_back(spliced(script, at, count));

    // Several as one, at the condition of the first or of the last.
    Input taps = own.taps;
    for (std::size_t count = 2; count <= 3 && at + count <= script.size(); ++count) {
        const Decision& last = script[at + count - 1];
        taps = taps.with(last.taps);
        for (Decision joined : {own, last}) {
            joined.direction = last.direction;
            joined.taps = taps;
            simpler.push_back(spliced(script, at, count, {joined}));
        }
    }
    for (const Button button : kAllButtons) {
        if (own.taps.has(button) && (own.taps != Input{button} || own.direction != tester.at(at).direction)) {
            simpler.push_back(script);
            simpler.back()[at].taps.set(button, false);
        }
    }
    if (const ScriptRun& then = tester.at(at); own.condition == Condition::Delay && then.direction != 0)
        simpler.push_back(spliced(script, at, 1,
                                  {{Condition::Position, then.actor().feet.x, then.direction, own.onGround,
                                    own.direction, own.taps}}));
    return simpler;
}

bool simplify(ScriptTester& tester)
{
    bool changed = false;
    for (std::size_t at = 0; at < tester.script().size() && !tester.budget().exhausted();) {
        const bool simpler = std::ranges::any_of(
            simplerScripts(tester, at), [&](const Script& script) { return tester.adopt(script, at); });
        changed = changed || simpler;
        at += simpler ? 0 : 1;
    }
    return changed;
}

/// Moves the decision away from where it loses. Returns how far its window falls short of the bar, in
/// percent.
int centre(ScriptTester& tester, std::size_t at)
{
    const int bar = tester.barOf(at);
    Tolerance tolerance = tester.toleranceOf(at, bar);
    if ((tolerance.losesEarlier || tolerance.losesLater) &&
        std::max(tolerance.earlier, tolerance.later) == bar)
        tolerance = tester.toleranceOf(at, 2 * bar - std::min(tolerance.earlier, tolerance.later));
    int by = 0;
    if (tolerance.losesEarlier || tolerance.losesLater)
        by = (tolerance.later - tolerance.earlier) / 2;
    // A wait that can be no shorter is not made longer for that.
    if (by > 0 && !tolerance.losesEarlier)
        by = 0;
    if (by != 0)
        tester.adopt(spliced(tester.script(), at, 1, {ScriptTester::shifted(tester.script()[at], by)}), at);
    return std::max(0, 100 * (bar - tolerance.window) / bar);
}

/// Centres the decisions from `first` up to `end`, and returns the sum of their shortfalls.
int centreAll(ScriptTester& tester, std::size_t first, std::size_t end)
{
    int shortfall = 0;
    for (std::size_t at = first; at < std::min(end, tester.script().size()); ++at)
        shortfall += centre(tester, at);
    return shortfall;
}

/// Other ways to do what that decision does, which may be easier although they are no simpler.
std::vector<Script> reworkedScripts(const ScriptTester& tester, std::size_t at)
{
    const Script& script = tester.script();
    const Decision& own = script[at];
    const ScriptRun& then = tester.at(at);
    std::vector<Script> reworked;

    // Let go over the place where the jump comes down, so that one taken late does not overshoot.
    if (own.taps.has(Button::Jump) && own.direction != 0) {
        const Scale scale{tester.problem().world(), then.run.state.active};
        ScriptRun flight = then;
        Events events;
        for (flight.play(tester.problem(), &own, events); !flight.actor().grounded &&
                                                          flight.status == RunStatus::Playing &&
                                                          flight.since < scale.flying(4 * kTicksPerSecond);)
            flight.play(tester.problem(), nullptr, events);
        const Decision stop{Condition::Position, flight.actor().feet.x - own.direction * 4 * kUnitsPerPixel,
                            own.direction};
        const Decision resume{.onGround = true, .direction = own.direction};
        reworked.push_back(spliced(script, at + 1, 0, {stop, resume}));
    }
    // Hold the direction from the start of a jump, or do the next thing only after landing.
    if (!own.onGround) {
        reworked.push_back(
            spliced(script, at, 1, {{.onGround = true, .direction = own.direction, .taps = own.taps}}));
        if (!own.taps.empty() && at > 0) {
            Decision before = script[at - 1];
            before.taps = before.taps.with(own.taps);
            reworked.push_back(spliced(script, at - 1, 2,
                                       {before, {own.condition, own.value, own.side, false, own.direction}}));
        }
    }
    // Jump on or off a moving platform, which is near for longer than it is in touch.
    if (own.onGround && own.direction != 0 && own.taps.empty() && !tester.problem().world().paths().empty()) {
        reworked.push_back(script);
        reworked.back()[at].taps.set(Button::Jump, true);
    }
    // Stop first, and go on from a stand.
    if (own.condition == Condition::Position && own.onGround && !own.taps.empty()) {
        const Decision stop{Condition::Position, own.value - own.side * 3 * kUnitsPerPixel, own.side, true};
        reworked.push_back(
            spliced(script, at, 1, {stop, {Condition::Delay, 6, 0, true, own.direction, own.taps}}));
    }
    // Run into the wall, or take the jump on the run.
    if (own.condition != Condition::Position && own.taps.has(Button::Jump) && own.direction != 0 &&
        then.direction == 0) {
        const Decision run{own.condition, own.value,     0,
                           own.onGround,  own.direction, own.taps.without({Button::Jump})};
        for (const int pixels : {2, 12, 24})
            reworked.push_back(spliced(script, at, 1,
                                       {run,
                                        {Condition::Position,
                                         then.actor().feet.x + own.direction * pixels * kUnitsPerPixel,
                                         own.direction,
                                         true,
                                         own.direction,
                                         {Button::Jump}}}));
    }
    return reworked;
}

/// Tries to make the decisions around that one easier.
void rework(ScriptTester& tester, std::size_t at)
{
    const std::size_t first = at > 2 ? at - 2 : 0;
    const std::size_t end = at + 3;
    centreAll(tester, first, end);
    const int before = centreAll(tester, first, end);
    for (std::size_t near = first; before > 0 && near < std::min(end - 1, tester.script().size()); ++near) {
        for (const Script& script : reworkedScripts(tester, near)) {
            ScriptTester trial = tester;
            if (!trial.adopt(script, near > 0 ? near - 1 : 0))
                continue;
            const std::size_t trialEnd = end + script.size() - tester.script().size();
            centreAll(trial, first, trialEnd);
            if (centreAll(trial, first, trialEnd) < before && !trial.budget().exhausted()) {
                tester = std::move(trial);
                return;
            }
        }
    }
}

/// The moving platform that the active actor stands on, or null.
const Path* platformUnder(const World& world, const State& state)
{
    const Box body = world.body(state, state.active);
    for (const Path* path : surroundingsOf(world, state).paths)
        if (path != nullptr && world.boxAt(world.piece(path->piece), state.tick).overlaps(body.moved({0, 1})))
            return path;
    return nullptr;
}

/// The moving platform that the actor next comes down on after that decision, if it is not on it already.
const Path* platformBoarded(const ScriptTester& tester, std::size_t at)
{
    const Script& script = tester.script();
    ScriptRun now = tester.at(at);
    Events events;
    now.play(tester.problem(), &script[at], events);
    while (!now.actor().grounded && now.status == RunStatus::Playing)
        now.play(tester.problem(), now.dueIn(script), events);
    const World& world = tester.problem().world();
    const Path* path = platformUnder(world, now.run.state);
    return path != platformUnder(world, tester.at(at).run.state) ? path : nullptr;
}

/// A route that happens to meet a platform leaves no room in any decision before it. So stop, and watch for
/// it.
void waitForPlatforms(ScriptTester& tester)
{
    for (std::size_t at = 0; at < tester.script().size() && !tester.budget().exhausted(); ++at) {
        const Decision own = tester.script()[at];
        const Path* path = own.onGround && own.platform == nullptr ? platformBoarded(tester, at) : nullptr;
        if (path == nullptr)
            continue;
        const Decision go{
            Condition::Clock, tester.at(at).run.state.tick, 0, true, own.direction, own.taps, path};
        if (own.condition != Condition::Position) {
            tester.adopt(spliced(tester.script(), at, 1, {go}), at);
            continue;
        }
        for (const int early : {4, 12, 24}) {
            const Decision stop =
                ScriptTester::shifted({Condition::Position, own.value, own.side, true}, -early);
            if (tester.adopt(spliced(tester.script(), at, 1, {stop, ScriptTester::shifted(go, -early / 2)}),
                             at))
                break;
        }
    }
}

} // namespace

void optimise(ScriptTester& tester, bool simplifies)
{
    constexpr int kRounds = 3;
    constexpr int kMostReworked = 8;
    int shortfall = 0;
    for (int round = 0; round < kRounds; ++round) {
        const bool simpler = simplifies && simplify(tester);
        if (round > 0 && !simpler && shortfall == 0)
            return;
        shortfall = centreAll(tester, 0, tester.script().size());
    }
    if (shortfall > 0 && !tester.problem().world().paths().empty()) {
        waitForPlatforms(tester);
        centreAll(tester, 0, tester.script().size());
    }
    int reworked = 0;
    for (std::size_t at = 0; at < tester.script().size() && reworked < kMostReworked; ++at) {
        if (centre(tester, at) == 0)
            continue;
        ++reworked;
        rework(tester, at);
    }
}

} // namespace weaver::proof
