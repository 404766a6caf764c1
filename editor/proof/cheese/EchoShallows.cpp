#include "editor/proof/cheese/EchoShallows.h"

#include "editor/proof/moves/Buttons.h"
#include "editor/proof/problem/Surroundings.h"

#include <algorithm>
#include <array>

namespace weaver::proof {
namespace {

constexpr Tick kLongestCastTry = 60 * kTicksPerSecond;
/// With no ghost to wait for, a try that gets no further for this long is over.
constexpr Tick kStoppedTicks = kTicksPerSecond;
constexpr Tick kCastStride = 4;
constexpr Tick kFadeStride = 8;

/// The light, going to one side as a player does who has not thought: it runs, and jumps at walls.
class Wanderer {
public:
    Wanderer(const SearchProblem& problem, Budget& budget, int side)
        : m_problem(&problem), m_budget(&budget), m_side(side), m_run{problem.start()}
    {
        while (state().active != Actor::Light && goesOn())
            tick(state().held.has(Button::Swap) ? Input{} : Input{Button::Swap});
    }

    const State& state() const { return m_run.state; }
    const ActorState& light() const { return state().actor(Actor::Light); }
    bool hasWon() const { return m_standing == Standing::Won; }
    bool isAlive() const
    {
        return m_standing == Standing::Playing && m_run.hurts == 0 && !m_budget->exhausted();
    }
    bool goesOn() const
    {
        return isAlive() && m_ticks < kLongestCastTry && (m_stuck < kStoppedTicks || !state().ghosts.empty());
    }
    bool isNearADoor(Unit distance) const
    {
        return isDoorAhead(m_problem->world(), state(), m_side, distance);
    }
    std::vector<InputRun> inputs() const { return m_played.inputs; }

    void push(Input taps = {}) { tick(taps.set(m_side < 0 ? Button::Left : Button::Right)); }

    void goOn(Input taps = {})
    {
        const bool isStopped =
            m_ticks > 0 && light().grounded && light().vx == 0 && state().held.direction() != 0;
        push(taps.set(Button::Jump, isStopped && !isNearADoor(1)));
    }

    bool goToTheEnd()
    {
        while (goesOn())
            goOn();
        return hasWon();
    }

    void wait(Tick ticks)
    {
        for (; ticks > 0 && isAlive(); --ticks)
            tick({});
        m_stuck = 0;
    }

    /// Casts that many ticks into a jump, or standing for 0, waits for the ghost, and jumps onto it.
    void climbRung(Tick phase)
    {
        for (Tick ticks = 0; ticks < phase && isAlive(); ++ticks)
            push(Input{}.set(Button::Jump, ticks == 0));
        push({Button::Act});
        while (isAlive() && !state().ghosts.empty() && newest().age < newest().arrival)
            push();
        for (push({Button::Jump}); isAlive() && !light().grounded;)
            push();
    }

    const Ghost& newest() const { return state().ghosts[state().ghosts.size() - 1]; }

private:
    void tick(Input input)
    {
        if (!isAlive())
            return;
        if (isJumpHeldUp(state()))
            input.set(Button::Jump);
        Events events;
        m_standing = m_problem->advance(m_run, input, events);
        m_played.append(input);
        m_budget->spend(m_problem->tickCost());
        ++m_ticks;
        const Unit x = m_side * light().feet.x;
        m_stuck = x > m_furthest || !state().ghosts.empty() ? 0 : m_stuck + 1;
        m_furthest = std::max(m_furthest, x);
    }

    const SearchProblem* m_problem;
    Budget* m_budget;
    int m_side;
    Run m_run;
    Replay m_played;
    Standing m_standing = Standing::Playing;
    Tick m_ticks = 0;
    Tick m_stuck = 0;
    Unit m_furthest = std::numeric_limits<Unit>::min();
};

using Wins = std::vector<std::vector<InputRun>>;

/// Calls `visit` with a try that has just cast, for places all along the natural path.
template <class Visit>
void forEachCast(Wanderer path, Visit visit)
{
    while (path.goesOn()) {
        Wanderer attempt = path;
        attempt.goOn({Button::Act});
        visit(attempt);
        for (Tick ticks = 0; ticks < kCastStride; ++ticks)
            path.goOn();
    }
}

Wins castOnce(const Wanderer& start)
{
    Wins wins;
    forEachCast(start, [&](Wanderer& attempt) {
        if (attempt.goToTheEnd())
            wins.push_back(attempt.inputs());
    });
    return wins;
}

/// One rung or two, at the first wall that a jump does not clear.
Wins climb(Wanderer path, std::span<const Tick> phases)
{
    Wins wins;
    path.goToTheEnd();
    while (path.isAlive() && !path.light().grounded)
        path.push();
    if (!path.isAlive() || path.isNearADoor(1))
        return wins;
    for (const Tick first : phases) {
        Wanderer up = path;
        up.climbRung(first);
        if (Wanderer attempt = up; attempt.goToTheEnd())
            wins.push_back(attempt.inputs());
        for (const Tick second : wins.empty() ? phases : phases.first(0)) {
            Wanderer attempt = up;
            attempt.climbRung(second);
            if (attempt.goToTheEnd())
                return {attempt.inputs()};
        }
    }
    return wins;
}

Wins stackGhosts(const Wanderer& start)
{
    return climb(start, std::array{0});
}

Wins climbLadder(const Wanderer& start)
{
    return climb(start, std::array{4, 6, 8, 10, 12, 16, 20});
}

Wins waitForFade(const Wanderer& start)
{
    Wins wins;
    Wanderer scout = start;
    scout.goToTheEnd();
    if (!scout.isAlive() || !scout.isNearADoor(kUnitsPerTile))
        return wins;
    forEachCast(start, [&](Wanderer& attempt) {
        while (attempt.goesOn() && std::abs(attempt.light().feet.x - scout.light().feet.x) > kUnitsPerTile)
            attempt.goOn();
        for (Tick early = kFadeStride;
             early < kTicksPerSecond && attempt.isAlive() && !attempt.state().ghosts.empty();
             early += kFadeStride) {
            Wanderer timed = attempt;
            timed.wait(timed.newest().fadeAge() - timed.newest().age - early);
            if (timed.goToTheEnd())
                wins.push_back(timed.inputs());
        }
    });
    return wins;
}

} // namespace

std::vector<ShallowWin> sweepEchoShallows(const SearchProblem& problem, Budget& budget)
{
    using Strategy = Wins (*)(const Wanderer&);
    constexpr std::array<std::pair<std::string_view, Strategy>, 4> kStrategies{
        {{"one cast", castOnce},
         {"stacked ghosts", stackGhosts},
         {"a ladder of casts", climbLadder},
         {"waiting for a fade", waitForFade}}};
    std::vector<ShallowWin> found;
    for (const auto& [name, strategy] : kStrategies) {
        // To each side, at once and with a full memory.
        for (int variant = 0; variant < 4; ++variant) {
            Wanderer start{problem, budget, variant < 2 ? 1 : -1};
            start.wait(variant % 2 * tuning::kMemoryTicks);
            start.goOn();
            if (Wins wins = strategy(start); !wins.empty()) {
                found.push_back({name, std::move(wins[wins.size() / 2])});
                break;
            }
        }
    }
    return found;
}

} // namespace weaver::proof
