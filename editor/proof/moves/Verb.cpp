#include "editor/proof/moves/Verb.h"

#include "editor/proof/moves/Buttons.h"
#include "shared/sim/Actors.h"

#include <algorithm>

namespace weaver::proof {
namespace {

using tuning::pixels;

constexpr Tick kLongestTravel = 600;
/// A locked door opens sooner than this.
constexpr Tick kLeastPatience = 3;
constexpr Unit kCloseEnough = pixels(3);
/// No actor slides further than this.
constexpr Unit kLongestSlide = pixels(16);

static_assert(std::ranges::all_of(tuning::kActors, [](const tuning::ActorTuning& actor) {
    return actor.run * actor.run <= 2 * std::min(actor.slowing, actor.slowingInAir) * kLongestSlide;
}));
static_assert(std::ranges::all_of(tuning::kActors, [](const tuning::ActorTuning& actor) {
    return actor.jump < Verb::kFullJump * actor.gravity;
}));

/// Where the actor comes to rest if it lets go now, and its floor is at `floorY`.
Unit restingX(Actor who, ActorState actor, Unit floorY)
{
    for (; actor.vx != 0; actor.feet.x += actor.vx) {
        actor.vx = static_cast<std::int16_t>(nextRunSpeed(who, actor.vx, 0, actor.grounded));
        actor.vy = static_cast<std::int16_t>(nextFallSpeed(who, actor.vy, false));
        actor.feet.y += actor.vy;
        actor.grounded = actor.grounded || (actor.vy > 0 && actor.feet.y >= floorY);
    }
    return actor.feet.x;
}

class VerbPlayer {
public:
    VerbPlayer(const SearchProblem& problem, Run& run, const Verb& verb, Replay* played)
        : m_problem(problem), m_run(run), m_verb(verb), m_played(played), m_hurts(run.hurts)
    {
    }

    Standing play(Budget& budget)
    {
        m_ticksLeft = budget.left() / m_problem.tickCost();
        const std::int64_t atFirst = m_ticksLeft;
        if (!m_verb.tap.empty())
            press(m_verb.tap.with(towards(m_verb.tap.has(Button::Act) ? m_run.state.held.direction() : 0)),
                  m_verb.tap);
        wait();
        runUp();
        travel();
        // What a throw or a fall will do is part of the verb.
        while (goesOn() && (m_run.state.shadowThrow.inFlight() || !actor().grounded))
            tick({});
        const bool paid = budget.spend((atFirst - m_ticksLeft) * m_problem.tickCost());
        return paid || m_standing == Standing::Won ? m_standing : Standing::Lost;
    }

private:
    const ActorState& actor() const { return m_run.state.actor(m_run.state.active); }
    bool goesOn() const
    {
        return m_standing == Standing::Playing && m_run.hurts == m_hurts && m_ticksLeft > 0;
    }

    void tick(Input input)
    {
        m_standing = m_problem.advance(m_run, input, m_events);
        --m_ticksLeft;
        if (m_played != nullptr)
            m_played->append(input);
    }

    /// A button fires only on its press, so any of `fresh` that is still held is let go first.
    void press(Input input, Input fresh)
    {
        if (fresh.without(m_run.state.held) != fresh)
            tick(input.without(fresh));
        if (goesOn())
            tick(input.with(fresh));
    }

    void wait()
    {
        const Point from = actor().feet;
        for (Tick waited = 0; waited < m_verb.wait && goesOn(); ++waited) {
            const Point way = actor().feet - from;
            if (m_verb.ride > 0 && std::abs(way.x) + std::abs(way.y) >= m_verb.ride)
                return;
            tick({});
        }
    }

    void runUp()
    {
        Tick airborne = 0;
        for (Tick ticks = 0; ticks < m_verb.leadTicks && goesOn(); ++ticks) {
            const bool wasAgainstIt = actor().vx * m_verb.lead < 0;
            tick(towards(m_verb.lead));
            airborne = actor().grounded ? 0 : airborne + 1;
            if (airborne > m_verb.grace || (actor().vx == 0 && !wasAgainstIt))
                return;
        }
    }

    /// The way to go. Once it has let go it holds nothing until it has stopped on the ground.
    int steer()
    {
        const ActorState& now = actor();
        if (m_verb.aim.x == Verb::kNoAim)
            return 0;
        const Unit way = m_verb.aim.x - now.feet.x;
        if (m_coasts && now.grounded && now.vx == 0 && !std::exchange(m_hasCorrected, true))
            m_coasts = false;
        if (m_coasts || std::abs(way) > kLongestSlide)
            return m_coasts && now.vx * way >= 0 ? 0 : sign(way);
        if (now.grounded && !m_verb.stops)
            m_hasPassed = std::abs(way) <= std::max<Unit>(std::abs(now.vx), pixels(1));
        else if (now.vx == 0)
            m_coasts = std::abs(way) <= kCloseEnough;
        else
            m_coasts = now.vx * way > 0 &&
                       sign(way) * (m_verb.aim.x - restingX(m_run.state.active, now, m_verb.aim.y)) <=
                           std::abs(now.vx) / 2;
        return m_coasts || m_hasPassed ? 0 : sign(way);
    }

    void travel()
    {
        Tick blocked = 0;
        for (Tick ticks = 0; ticks < kLongestTravel && goesOn(); ++ticks) {
            const int direction = ticks < m_verb.earlyTicks ? m_verb.early : steer();
            Input fresh = ticks == m_verb.laterTicks ? m_verb.later : Input{};
            fresh.set(Button::Jump, m_verb.hold > 0 && ticks == 0);
            const bool rests = actor().vx == 0 || m_hasPassed || m_verb.aim.x == Verb::kNoAim;
            if (direction == 0 && fresh.empty() && actor().grounded && rests && ticks >= m_verb.earlyTicks)
                return;
            const Unit before = actor().vx;
            press(towards(direction).set(Button::Jump, ticks < m_verb.hold && (ticks == 0 || actor().vy < 0)),
                  fresh);
            blocked = direction != 0 && actor().grounded && actor().vx == 0 && before == 0 ? blocked + 1 : 0;
            if (blocked > std::max(kLeastPatience, m_verb.patience))
                return;
        }
    }

    const SearchProblem& m_problem;
    Run& m_run;
    const Verb& m_verb;
    Replay* m_played;
    int m_hurts;
    std::int64_t m_ticksLeft = 0;
    Events m_events;
    Standing m_standing = Standing::Playing;
    bool m_coasts = false;
    bool m_hasCorrected = false;
    bool m_hasPassed = false;
};

} // namespace

Standing playVerb(const SearchProblem& problem, Run& run, const Verb& verb, Budget& budget, Replay* played)
{
    return VerbPlayer{problem, run, verb, played}.play(budget);
}

} // namespace weaver::proof
