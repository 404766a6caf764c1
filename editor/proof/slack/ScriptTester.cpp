#include "editor/proof/slack/ScriptTester.h"

#include "editor/proof/Slack.h"

namespace weaver::proof {
namespace {

/// How much longer than the route a changed script may take.
constexpr Tick kSpareTicks = 8 * kTicksPerSecond;

constexpr Tick kLongestRound = 120 * kTicksPerSecond;

} // namespace

ScriptTester::ScriptTester(const SearchProblem& problem, std::span<const InputRun> inputs, Budget& budget)
    : m_problem(&problem), m_budget(&budget), m_script(scriptOf(problem, inputs))
{
    m_mostTicks = Replay{.inputs = {inputs.begin(), inputs.end()}}.length();
    record();
    m_discountsWaits = true;
}

bool ScriptTester::isOver(const ScriptRun& now) const
{
    return now.status != RunStatus::Playing || now.run.hurts > m_mostHurts ||
           now.ticks - now.waited >= m_mostTicks;
}

Input ScriptTester::playTick(const Script& script, ScriptRun& now, Events& events) const
{
    const bool waits =
        now.next < script.size() && script[now.next].platform != nullptr && now.actor().grounded;
    now.waited += static_cast<int>(waits && m_discountsWaits && now.since < kLongestRound);
    return now.play(*m_problem, now.dueIn(script), events);
}

void ScriptTester::record()
{
    ScriptRun now{{m_problem->start()}};
    now.status = m_problem->judge(now.run);
    m_after = {now};
    m_at.clear();
    m_played = {};
    for (Events events; !isOver(now);) {
        const Decision* decision = now.dueIn(m_script);
        if (decision != nullptr)
            m_at.push_back(now);
        m_played.append(playTick(m_script, now, events));
        if (decision != nullptr)
            m_after.push_back(now);
    }
    m_script.resize(m_at.size());
    m_budget->spend(std::int64_t{now.ticks} * m_problem->tickCost());
    m_mostHurts = now.run.hurts;
    m_mostTicks = now.ticks - now.waited + kSpareTicks;
}

bool ScriptTester::playOn(const Script& script, ScriptRun& now) const
{
    for (Events events; !isOver(now) && m_budget->spend(m_problem->tickCost());)
        playTick(script, now, events);
    return now.status == RunStatus::Won && now.run.hurts <= m_mostHurts;
}

bool ScriptTester::wins(const Script& changed, std::size_t first) const
{
    ScriptRun now = m_after[first];
    return playOn(changed, now);
}

bool ScriptTester::adopt(const Script& changed, std::size_t first)
{
    if (!wins(changed, first))
        return false;
    m_script = changed;
    record();
    return true;
}

int ScriptTester::barOf(std::size_t decision) const
{
    const Decision& own = m_script[decision];
    if (own.condition == Condition::Position)
        return kSlackBarPixels;
    const bool tapsAgain = decision > 0 && own.taps.without(m_script[decision - 1].taps) != own.taps;
    return tapsAgain && own.condition == Condition::Delay && m_at[decision].since < kSlackBarTicks
               ? kSlackBarTapTicks
               : kSlackBarTicks;
}

Decision ScriptTester::shifted(Decision decision, int by)
{
    decision.value += decision.condition == Condition::Position ? by * decision.side * kUnitsPerPixel : by;
    return decision;
}

Tolerance ScriptTester::toleranceOf(std::size_t decision, int most) const
{
    const Decision own = m_script[decision];
    Script changed = m_script;
    const auto extent = [&](int way, bool& loses) {
        Tick known = m_at[decision].ticks;
        for (int by = 1; by <= most; ++by) {
            changed[decision] = shifted(own, way * by);
            ScriptRun now = m_after[decision];
            for (Events events; !isOver(now) && !now.isDue(changed[decision]) && m_budget->spend(1);)
                playTick(changed, now, events);
            // Values that are taken in the same tick play alike. There is no wait shorter than none.
            const bool repeats = std::exchange(known, now.ticks) == now.ticks;
            loses = !repeats && !playOn(changed, now);
            if (loses || (repeats && way < 0 && own.condition != Condition::Position))
                return by - 1;
        }
        return most;
    };

    Tolerance tolerance;
    tolerance.earlier = extent(-1, tolerance.losesEarlier);
    tolerance.later = extent(1, tolerance.losesLater);
    tolerance.window = tolerance.earlier + tolerance.later + 1;
    // A place is known only to a tick's run. Counting from the last place that loses to the next makes a
    // stand on a plate as wide as the plate allows, wherever the ticks happen to fall.
    if (own.condition == Condition::Position)
        tolerance.window += std::abs(m_at[decision].actor().vx) / kUnitsPerPixel;
    return tolerance;
}

} // namespace weaver::proof
