#include "editor/proof/moves/Move.h"

#include "editor/proof/moves/Buttons.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// On the ground a move always ends by then.
constexpr Tick kLongestWalk = 240;
/// Nearer to its aim than this, it does not start to move.
constexpr Unit kNearEnough = 3 * kUnitsPerPixel;

class Mover {
public:
    Mover(const SearchProblem& problem, Run& run, const Move& move, bool damage, Budget& budget,
          Replay* played)
        : m_problem(problem), m_run(run), m_move(move), m_damage(damage), m_budget(budget), m_played(played)
    {
    }

    Standing play()
    {
        if (!m_move.tap.empty())
            tick(m_move.tap);
        for (Tick waited = 0; waited < m_move.wait && goesOn(); ++waited)
            tick({});
        runUp();
        travel();
        // What a throw or a fall will do is part of the move.
        while (goesOn() && (m_run.state.shadowThrow.inFlight() || isAnyoneDoomed()))
            tick({});
        return m_standing;
    }

private:
    const ActorState& actor() const { return m_run.state.actor(m_run.state.active); }
    bool goesOn() const { return m_standing == Standing::Playing && !m_wasHurt; }

    bool isAnyoneDoomed() const
    {
        return std::ranges::any_of(m_problem.world().actors(), [&](Actor who) {
            return m_run.state.actor(who).vy == tuning::of(who).fastestFall;
        });
    }

    void tick(Input input)
    {
        // A button fires only on its press, so one that is still held is let go first.
        const Input taps = input.without({Button::Left, Button::Right});
        if (taps.without(m_run.state.held) != taps)
            tick(input.without(taps));
        if (!goesOn())
            return;
        // The light's jumps are never cut short.
        if (isJumpHeldUp(m_run.state))
            input.set(Button::Jump);
        const int hurts = m_run.hurts;
        m_standing = m_problem.advance(m_run, input, m_events);
        m_wasHurt = m_run.hurts != hurts;
        if (m_played != nullptr)
            m_played->append(input);
        if ((m_wasHurt && !m_damage) ||
            (!m_budget.spend(m_problem.tickCost()) && m_standing != Standing::Won))
            m_standing = Standing::Lost;
    }

    void runUp()
    {
        Tick airborne = 0;
        for (Tick ticks = 0; ticks < m_move.leadTicks && goesOn(); ++ticks) {
            tick(towards(m_move.lead));
            airborne = actor().grounded ? 0 : airborne + 1;
            if (airborne > m_move.grace || (actor().vx == 0 && ticks > 0))
                return;
        }
    }

    int steer()
    {
        const State& state = m_run.state;
        Unit aim = m_move.aim;
        if (m_move.platform != kNoPiece) {
            constexpr Tick kLookAhead = 12;
            const Box box =
                m_problem.world().boxAt(m_problem.world().piece(m_move.platform), state.tick + kLookAhead);
            aim = box.centre().x;
            m_arrived = m_arrived && std::abs(aim - actor().feet.x) < box.width() / 2;
        }
        if (aim == Move::kNoAim || m_arrived)
            return 0;
        const Unit distance = std::abs(aim - actor().feet.x);
        const int direction = sign(aim - actor().feet.x);
        const Unit speed = actor().vx * direction;
        const tuning::ActorTuning& figures = tuning::of(state.active);
        const Unit braking =
            m_move.runsOn && actor().grounded
                ? speed
                : speed * speed / (2 * (actor().grounded ? figures.slowing : figures.slowingInAir)) +
                      speed / 2;
        m_arrived = speed > 0 ? distance <= braking : speed == 0 && distance <= kNearEnough;
        return m_arrived ? 0 : direction;
    }

    Input inputAt(Tick ticks)
    {
        Input input = towards(ticks < m_move.earlyTicks ? m_move.early : steer());
        const Point feet = actor().feet;
        const Unit nextY = feet.y + (actor().grounded ? 0 : actor().vy);
        if (m_move.throwSide != 0 && !m_threw &&
            m_move.throwFrom.overlaps({feet.x, nextY, feet.x + 1, nextY + 1}) &&
            m_move.throwFrom.overlaps({feet.x, feet.y, feet.x + 1, feet.y + 1})) {
            if (signOf(actor().facing) != m_move.throwSide || input.direction() == -m_move.throwSide)
                input = towards(m_move.throwSide);
            input.set(Button::Act);
            m_threw = true;
            m_arrived = m_arrived || actor().grounded;
        }
        for (const Move::Tap& tap : m_move.taps)
            if (tap.tick == ticks)
                input.set(tap.button);
        return input.set(Button::Jump, m_move.jumps && ticks == 0);
    }

    void travel()
    {
        const BitRange plates = m_problem.world().wiring().momentaryTriggers;
        const int pressed = m_run.state.flags.count(plates);
        bool flew = !actor().grounded;
        for (Tick ticks = 0; goesOn(); ++ticks) {
            const Input input = inputAt(ticks);
            const bool steers = ticks >= m_move.earlyTicks;
            if (input.empty() && actor().grounded && steers && (actor().vx == 0 || m_move.runsOn))
                return;
            tick(input);
            flew = flew || !actor().grounded;
            if (!actor().grounded)
                continue;
            const bool blocked = input.direction() != 0 && actor().vx == 0 && ticks > 2 && steers;
            const bool onPlate = m_move.runsOn && m_run.state.flags.count(plates) > pressed;
            if (flew || blocked || onPlate || ticks > kLongestWalk)
                return;
        }
    }

    const SearchProblem& m_problem;
    Run& m_run;
    const Move& m_move;
    bool m_damage;
    Budget& m_budget;
    Replay* m_played;
    Events m_events;
    Standing m_standing = Standing::Playing;
    bool m_wasHurt = false;
    bool m_arrived = false;
    bool m_threw = false;
};

} // namespace

Standing playMove(const SearchProblem& problem, Run& run, const Move& move, bool damage, Budget& budget,
                  Replay* played)
{
    return Mover{problem, run, move, damage, budget, played}.play();
}

} // namespace weaver::proof
