#include "editor/proof/slack/ScriptTester.h"

#include "editor/proof/Slack.h"
#include "shared/sim/Cover.h"
#include "shared/sim/Step.h"

#include <ranges>

namespace weaver::proof {
namespace {

/// How much longer than the route a changed script may take.
constexpr Tick kSpareTicks = 8 * kTicksPerSecond;
constexpr Tick kLongestRound = 120 * kTicksPerSecond;
/// By then every key that was pressed has had its effect.
constexpr Tick kRestTicks = 32;
/// Runs that wait for the clock are compared this often.
constexpr Tick kWaitStride = 64;
/// What looking up a state costs, in ticks.
constexpr int kLookUpTicks = 3;

/// A run has gone astray once it has taken so many decisions in a row so far from their places.
constexpr int kMostAstray = 3;
constexpr std::int64_t kAstrayWay = std::int64_t{3} * kUnitsPerTile;

std::size_t firstDifference(const Script& one, const Script& other)
{
    return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
}

/// Whether a moving platform may ever touch an actor where it now is.
bool isOnAPath(const World& world, const State& state)
{
    bool touches = false;
    for (const Actor actor : world.actors()) {
        const Box near = world.body(state, actor).grown(1);
        world.forEachNear(near, trait::kMoves, state.realm, [&](const Piece& piece, PieceIndex) {
            touches = touches || coverOf(piece, world.paths()).overlaps(near);
        });
    }
    return touches;
}

const Decision* awaitedIn(const Script& script, const ScriptRun& now)
{
    return now.next < script.size() ? &script[now.next] : nullptr;
}

} // namespace

ScriptTester::ScriptTester(const SearchProblem& problem, std::span<const InputRun> inputs, Budget& budget)
    : m_problem(&problem), m_budget(&budget), m_script(scriptOf(problem, inputs))
{
    m_mostTicks = Replay{.inputs = {inputs.begin(), inputs.end()}}.length();
    ScriptRun start{{problem.start()}};
    start.status = problem.judge(start.run);
    m_legs.push_back({.start = std::move(start)});
    record(0);
    m_isFirstPlay = false;
}

ScriptTester ScriptTester::branch(Budget& budget) const
{
    ScriptTester copy = *this;
    copy.m_budget = &budget;
    copy.m_ends = std::make_shared<KnownEnds>(m_ends.get());
    return copy;
}

bool ScriptTester::isOver(const ScriptRun& now) const
{
    return now.status != RunStatus::Playing || now.run.hurts > m_mostHurts ||
           now.ticks - now.waited >= m_mostTicks;
}

bool ScriptTester::isStuck(const ScriptRun& now, const Decision* awaited) const
{
    const World& world = m_problem->world();
    if (m_isFirstPlay ||
        (awaited != nullptr && (awaited->condition != Condition::Position || now.isDue(*awaited))))
        return false;
    // Damage may still carry it somewhere.
    return (now.run.hurts >= m_mostHurts || world.lanterns().empty()) && !isOnAPath(world, now.run.state);
}

void ScriptTester::skipWait(ScriptRun& now, const Decision& awaited) const
{
    if (now.atRest < 2 || isOnAPath(m_problem->world(), now.run.state))
        return;
    State next = now.run.state;
    Events events;
    step(m_problem->world(), next, next.held, events);
    m_budget->spend(std::int64_t{kLookUpTicks} * m_problem->tickCost());
    next.tick = now.run.state.tick;
    if (next != now.run.state || next.held.has(Button::Jump))
        return;
    // Only the clock changes, and only platforms depend on that.
    for (; !now.isDue(awaited) && !isOver(now); ++now.run.state.tick, ++now.ticks, ++now.since)
        now.waited += static_cast<int>(isDiscounted(now, &awaited));
}

bool ScriptTester::isDiscounted(const ScriptRun& now, const Decision* awaited) const
{
    return awaited != nullptr && awaited->recurs() && now.actor().grounded && !m_isFirstPlay &&
           now.since < kLongestRound;
}

Input ScriptTester::playTick(ScriptRun& now, const Decision* awaited, bool takes, Events& events) const
{
    m_budget->spend(m_problem->tickCost());
    now.waited += static_cast<int>(isDiscounted(now, awaited));
    const Input input = now.play(*m_problem, takes ? awaited : nullptr, events);
    if (now.atRest == kRestTicks && now.status == RunStatus::Playing && isStuck(now, awaited))
        now.status = RunStatus::Lost;
    return input;
}

void ScriptTester::record(std::size_t first)
{
    const World& world = m_problem->world();
    ScriptRun now = m_legs[first].start;
    m_legs.resize(first);
    for (Events events; m_legs.size() == now.next;) {
        Leg& leg = m_legs.emplace_back(Leg{.start = now, .footprint = Footprint::at(world, now.run.state)});
        const Decision* awaited = awaitedIn(m_script, now);
        bool takes = false;
        while (!takes && !isOver(now)) {
            takes = awaited != nullptr && now.isDue(*awaited);
            if (takes)
                leg.end = now;
            playTick(now, awaited, takes, events);
            leg.footprint.extend(world, now.run.state, events, now.ticks - leg.start.ticks);
        }
        if (!takes)
            leg.end = now;
    }
    m_script.resize(m_legs.size() - 1);
    m_mostHurts = now.run.hurts;
    m_mostTicks = now.ticks - now.waited + kSpareTicks;

    ScriptTail tail;
    Footprint rest = m_legs.back().footprint;
    for (Leg& leg : m_legs | std::views::reverse) {
        const Footprint later = std::exchange(rest, leg.footprint);
        rest.append(later, leg.end.ticks + 1 - leg.start.ticks);
        leg.tail = tail = ScriptTail{world, awaitedIn(m_script, leg.start), tail, rest};
    }
}

std::vector<InputRun> ScriptTester::inputs(std::size_t until) const
{
    Replay played;
    Events events;
    for (ScriptRun now = awaiting(0); now.ticks < at(std::min(until, m_script.size())).ticks;)
        played.append(now.play(*m_problem, now.dueIn(m_script), events));
    return std::move(played.inputs);
}

bool ScriptTester::playOn(const Script& script, std::size_t shared, ScriptRun now, bool takesAtOnce,
                          bool givesUp) const
{
    /// A state whose end is to be remembered, and the run from there to the next such state.
    struct Visit {
        const ScriptTail* tail;
        Hash key;
        Tick ticks;
        Tick waited;
        Footprint footprint;
    };
    const World& world = m_problem->world();
    std::vector<Visit> visits;
    std::optional<KnownEnd> end;
    int astray = 0;
    for (Events events; !end && !isOver(now); takesAtOnce = false) {
        if (m_budget->exhausted())
            return false;
        const Decision* awaited = awaitedIn(script, now);
        const bool takes = takesAtOnce || (awaited != nullptr && now.isDue(*awaited));
        playTick(now, awaited, takes, events);
        if (!visits.empty())
            visits.back().footprint.extend(world, now.run.state, events, now.ticks - visits.back().ticks);
        // In a wait for the clock it does not matter when the wait began, so runs can meet there too.
        const bool waits = !takes && awaited != nullptr && awaited->condition == Condition::Clock &&
                           now.run.state.tick % kWaitStride == 0;
        if (!(takes || waits) || isOver(now))
            continue;
        if (waits)
            skipWait(now, *awaited);
        if (script.size() - now.next > shared || isOver(now))
            continue;
        const Leg& own = m_legs[m_script.size() - (script.size() - now.next)];
        const bool isFar = lengthSquared(now.actor().feet - own.start.actor().feet) > kAstrayWay * kAstrayWay;
        astray = waits ? astray : isFar ? astray + 1 : 0;
        if (givesUp && astray > kMostAstray)
            return false;
        m_budget->spend(kLookUpTicks);
        const Hash key = own.tail.keyOf(*m_problem, now, m_mostHurts);
        if (const KnownEnd* known = m_ends->find(key))
            end = *known;
        else
            visits.push_back({&own.tail, key, now.ticks, now.waited, Footprint::at(world, now.run.state)});
    }
    if (!end) {
        // One that ran out of time might win from the same state if it came to it sooner.
        if (now.status == RunStatus::Playing && now.run.hurts <= m_mostHurts)
            return false;
        end = {now.status == RunStatus::Won && now.run.hurts <= m_mostHurts, 0,
               Footprint::at(world, now.run.state)};
    }

    const Tick finish = now.ticks - now.waited + end->ticks;
    Tick later = now.ticks;
    for (Visit& visit : visits | std::views::reverse) {
        visit.footprint.append(end->footprint, later - visit.ticks);
        later = visit.ticks;
        end = {end->wins, finish - (visit.ticks - visit.waited), visit.footprint};
        if (visit.tail->covers(visit.footprint))
            m_ends->add(visit.key, *end);
    }
    return end->wins && finish <= m_mostTicks;
}

bool ScriptTester::winsChanged(const Script& changed, bool givesUp) const
{
    const auto backwards = changed | std::views::reverse;
    const auto shared =
        std::ranges::mismatch(backwards, m_script | std::views::reverse).in1 - backwards.begin();
    return playOn(changed, static_cast<std::size_t>(shared), awaiting(firstDifference(changed, m_script)),
                  false, givesUp);
}

bool ScriptTester::wins(const Script& changed) const
{
    return winsChanged(changed, false);
}

bool ScriptTester::winsOnCourse(const Script& changed) const
{
    return winsChanged(changed, true);
}

bool ScriptTester::winsFrom(ScriptRun now) const
{
    return playOn(m_script, m_script.size(), std::move(now), true, false);
}

bool ScriptTester::adopt(const Script& changed)
{
    if (!winsOnCourse(changed))
        return false;
    const std::size_t first = firstDifference(changed, m_script);
    m_script = changed;
    record(first);
    return true;
}

int ScriptTester::barOf(std::size_t decision) const
{
    const Decision& own = m_script[decision];
    if (own.condition == Condition::Position)
        return kSlackBarPixels;
    const bool tapsAgain = decision > 0 && own.taps.without(m_script[decision - 1].taps) != own.taps;
    return tapsAgain && own.condition == Condition::Delay && at(decision).since < kSlackBarTicks
               ? kSlackBarTapTicks
               : kSlackBarTicks;
}

} // namespace weaver::proof
