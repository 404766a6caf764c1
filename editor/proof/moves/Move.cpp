#include "editor/proof/moves/Move.h"

#include "editor/proof/problem/Scale.h"
#include "shared/sim/Actors.h"
#include "shared/sim/Solids.h"

#include <algorithm>

namespace weaver::proof {
namespace {

using tuning::pixels;

/// Rough steering ends a walk after this long, and exact steering any travel.
constexpr Tick kLongestWalk = 240;
constexpr Tick kLongestTravel = 600;
/// A locked door opens sooner than this.
constexpr Tick kLeastPatience = 3;
/// An actor that is this near to its aim does not start to move.
constexpr Unit kNearEnough = pixels(3);
constexpr Tick kPartnerTicks = 16;
/// For `Move::untilCarried`.
constexpr Unit kCarriedWay = pixels(12);

constexpr Unit brakingDistance(Unit speed, Unit slowing)
{
    return speed * speed / (2 * slowing) + speed / 2;
}

/// Where the actor comes to rest if it lets go now, and its floor is at `floorY`.
Unit restingX(const tuning::ActorTuning& figures, ActorState actor, Unit floorY)
{
    for (; actor.vx != 0; actor.feet.x += actor.vx) {
        actor.vx = static_cast<std::int16_t>(nextRunSpeed(figures, actor.vx, 0, actor.grounded));
        actor.vy = static_cast<std::int16_t>(nextFallSpeed(figures, actor.vy, false));
        actor.feet.y += actor.vy;
        actor.grounded = actor.grounded || (actor.vy > 0 && actor.feet.y >= floorY);
    }
    return actor.feet.x;
}

/// Where an actor in the air stops or lands, if it holds `direction` for a tick and then lets go.
Unit landingX(const tuning::ActorTuning& figures, const ActorState& actor, int direction, Unit floorY)
{
    Point feet = actor.feet;
    Unit vy = actor.vy;
    for (Unit vx = nextRunSpeed(figures, actor.vx, direction, false); vx != 0;
         vx = nextRunSpeed(figures, vx, 0, false)) {
        vy = nextFallSpeed(figures, vy, false);
        feet = feet + Point{vx, vy};
        if (vy > 0 && feet.y >= floorY)
            break;
    }
    return feet.x;
}

/// Turns one move into inputs, phase by phase.
class MoveController {
public:
    MoveController(Player& player, const Move& move)
        : m_player(player),
          m_world(player.problem->world()),
          m_state(player.run.state),
          m_move(move),
          m_isExact(move.steering == Steering::Exact),
          m_hurts(player.run.hurts),
          m_leastBudget(m_isExact ? player.problem->tickCost() : 1)
    {
    }

    void play()
    {
        if (!m_move.tap.empty() && goesOn())
            press(towards(m_move.tap.has(Button::Act) ? m_state.held.direction() : 0), m_move.tap);
        stepBack();
        wait();
        runUp();
        if (m_move.script.empty() || m_move.aim.x != Move::kNoAim)
            travel();
        for (const Input input : m_move.script)
            if (goesOn())
                tick(input);
        // What a throw or a fall will do is part of the move.
        while (m_move.script.empty() && goesOn() && (m_state.shadowThrow.inFlight() || isFalling()))
            tick({});
    }

private:
    const ActorState& actor() const { return m_player.actor(); }
    const tuning::ActorTuning& figures() const { return m_world.tuningOf(m_state.active); }

    bool goesOn() const
    {
        return m_player.status == RunStatus::Playing && m_player.run.hurts == m_hurts &&
               m_player.budget->left() >= m_leastBudget;
    }

    bool isFalling() const
    {
        return m_isExact ? !actor().grounded : std::ranges::any_of(m_world.actors(), [&](Actor who) {
            return m_state.actor(who).vy == m_world.tuningOf(who).fastestFall;
        });
    }

    void tick(Input input) { m_player.tick(input, !m_isExact && m_move.jumpTicks <= Move::kTapJump); }

    /// Plays a tick. A button fires only on its press, so any of `taps` that is still down is let go first.
    void press(Input held, Input taps)
    {
        const bool letsGo = taps.without(m_state.held) != taps;
        if (letsGo)
            tick(held.without(taps));
        if (!letsGo || goesOn())
            tick(held.with(taps));
    }

    /// How badly a world suits the next two ticks, with that direction held.
    int troubleIn(Realm realm, int direction) const
    {
        constexpr int kRefused = 100;
        const ActorState& now = actor();
        const Box body = m_world.body(m_state, m_state.active);
        const Box ahead = body.swept({2 * nextRunSpeed(figures(), now.vx, direction, now.grounded),
                                      2 * nextFallSpeed(figures(), now.vy, false)});
        const Traits solidity = solidityFor(m_state.active);
        int trouble = 0;
        bool hasFloor = false;
        m_world.forEachNear(ahead, solidity | trait::kLedge | trait::kTouched, realm,
                            [&](const Piece& piece, PieceIndex) {
                                const Box box = m_world.boxAt(piece, m_state.tick);
                                if (!box.overlaps(ahead) || isOpen(m_state, piece))
                                    return;
                                if (piece.type == EntityType::Spikes)
                                    trouble += 4;
                                else if (piece.has(solidity | trait::kLedge) && box.top >= body.bottom)
                                    hasFloor = true;
                                else if (piece.has(solidity))
                                    trouble += box.overlaps(body) ? kRefused : 2;
                            });
        const bool wantsFloor = now.grounded || ahead.bottom + kUnitsPerTile > m_move.aim.y;
        return trouble + static_cast<int>(hasFloor != wantsFloor);
    }

    bool weavesNow(int direction) const
    {
        const Realm other = m_state.realm == Realm::Normal ? Realm::Mirror : Realm::Normal;
        return m_move.weaves && !m_state.held.has(Button::Mirror) &&
               troubleIn(other, direction) < troubleIn(m_state.realm, direction);
    }

    void stepBack()
    {
        if (m_move.backTo == Move::kNoAim)
            return;
        const int side = sign(m_move.backTo - actor().feet.x);
        for (Tick ticks = 0; ticks < kLongestTravel && goesOn() && actor().grounded; ++ticks) {
            const Unit speed = std::max(side * actor().vx, 0);
            if (side * (m_move.backTo - actor().feet.x) <= brakingDistance(speed, figures().slowing))
                return;
            tick(towards(side));
            if (actor().vx == 0 && speed > 0)
                return;
        }
    }

    /// Whether one more tick of the run-up would leave the floor.
    bool isAtEdge() const
    {
        State ahead = m_state;
        ahead.actor(ahead.active).feet.x += nextRunSpeed(figures(), actor().vx, m_move.runUp, true);
        return !isSupported(m_world, ahead, ahead.active);
    }

    void wait()
    {
        const Point from = actor().feet;
        for (Tick waited = 0; waited < m_move.wait && goesOn(); ++waited) {
            const Point way = actor().feet - from;
            if (m_move.untilCarried && std::abs(way.x) + std::abs(way.y) >= kCarriedWay)
                return;
            tick({});
        }
    }

    void runUp()
    {
        Tick airborne = 0;
        for (Tick ticks = 0; ticks < m_move.runUpTicks && goesOn(); ++ticks) {
            if (figures().graceTicks == 0 && m_move.jumpTicks > 0 && isAtEdge())
                return;
            const bool turnsSlowly = m_isExact || m_move.backTo != Move::kNoAim;
            const bool mayBeTurning = turnsSlowly ? actor().vx * m_move.runUp < 0 : ticks == 0;
            tick(towards(m_move.runUp).set(Button::Mirror, weavesNow(m_move.runUp)));
            airborne = actor().grounded ? 0 : airborne + 1;
            if (airborne > std::min(m_move.graceTicks, lastGraceOf(figures())) ||
                (actor().vx == 0 && !mayBeTurning))
                return;
        }
    }

    void travel()
    {
        const BitRange plates = m_world.wiring().momentaryTriggers;
        const int pressed = m_state.flags.count(plates);
        bool flew = !actor().grounded;
        Tick blocked = 0;
        for (Tick ticks = 0; goesOn(); ++ticks) {
            const bool steers = ticks >= m_move.driftTicks;
            int direction = !steers ? m_move.drift : m_isExact ? steerExactly() : steerRoughly();
            Input taps = Input{}.set(Button::Jump, m_move.jumpTicks > 0 && ticks == 0);
            for (const Move::Tap& tap : m_move.taps)
                if (tap.tick == ticks)
                    taps.set(tap.button);
            throwIfDue(direction, taps);
            if (weavesNow(direction))
                taps.set(Button::Mirror);
            if (direction == 0 && taps.empty() && actor().grounded && steers && hasArrived())
                return;

            const Unit speedBefore = actor().vx;
            press(towards(direction).set(Button::Jump, ticks < m_move.jumpTicks && actor().vy < 0), taps);
            if (m_move.partnerSide != 0 && m_state.flags.count(plates) > pressed) {
                handOver();
                return;
            }
            const bool isStopped = direction != 0 && actor().grounded && actor().vx == 0;
            blocked = isStopped && speedBefore == 0 ? blocked + 1 : 0;
            flew = flew || !actor().grounded;
            if (m_isExact) {
                if (blocked > std::max(kLeastPatience, m_move.patience) || ticks + 1 == kLongestTravel)
                    return;
            } else if (actor().grounded &&
                       (flew || (isStopped && steers && ticks >= kLeastPatience) || ticks > kLongestWalk ||
                        (m_move.runsOn && m_state.flags.count(plates) > pressed))) {
                return;
            }
        }
    }

    void handOver()
    {
        const Input run = towards(m_move.partnerSide);
        for (std::size_t swaps = 0; swaps < kActorCount && m_state.active != m_move.partner && goesOn();
             ++swaps)
            press(run, {Button::Swap});
        for (Tick ticks = Scale{m_world, m_state.active}.running(kPartnerTicks); ticks > 0 && goesOn();
             --ticks)
            tick(run);
    }

    /// Whether the travel is over, for an actor on the ground that holds no key.
    bool hasArrived() const
    {
        return actor().vx == 0 || (m_isExact ? m_hasPassed || m_move.aim.x == Move::kNoAim : m_move.runsOn);
    }

    void throwIfDue(int& direction, Input& taps)
    {
        if (m_move.throwSide == 0 || m_threw)
            return;
        const Point feet = actor().feet;
        for (const Unit y : {feet.y, feet.y + (actor().grounded ? 0 : actor().vy)})
            if (!m_move.throwFrom.overlaps({feet.x, y, feet.x + 1, y + 1}))
                return;
        if (signOf(actor().facing) != m_move.throwSide || direction == -m_move.throwSide)
            direction = sign(m_move.throwSide);
        taps.set(Button::Act);
        m_threw = true;
        m_coasts = m_coasts || actor().grounded;
    }

    /// Whether it is in the air, and so slow to stop there that it may land first.
    bool glides() const { return !actor().grounded && isSluggish(figures(), figures().slowingInAir); }

    /// The direction to hold in a glide: towards the aim, for as long as that brings the landing nearer to
    /// it.
    int steerGlide(Unit aim) const
    {
        const int side = sign(aim - actor().feet.x);
        if (std::abs(aim) == Move::kFarRight)
            return side;
        const auto miss = [&](int direction) {
            return std::abs(aim - landingX(figures(), actor(), direction, m_move.aim.y));
        };
        return miss(side) < miss(0) ? side : 0;
    }

    /// The direction to hold. It lets go within its braking distance of the aim.
    int steerRoughly()
    {
        Unit aim = m_move.aim.x;
        if (m_move.platform != kNoPiece) {
            constexpr Tick kLookAhead = 12;
            const Box box = m_world.boxAt(m_world.piece(m_move.platform), m_state.tick + kLookAhead);
            aim = box.centre().x;
            m_coasts = m_coasts && std::abs(aim - actor().feet.x) < box.width() / 2;
        }
        if (aim == Move::kNoAim)
            return 0;
        if (glides())
            return steerGlide(aim);
        if (m_coasts)
            return 0;
        const Unit way = aim - actor().feet.x;
        const Unit speed = actor().vx * sign(way);
        const Unit slowing = actor().grounded ? figures().slowing : figures().slowingInAir;
        const Unit braking = m_move.runsOn && actor().grounded ? speed : brakingDistance(speed, slowing);
        m_coasts = speed > 0 ? std::abs(way) <= braking : speed == 0 && std::abs(way) <= kNearEnough;
        return m_coasts ? 0 : sign(way);
    }

    /// The direction to hold. It lets go when it would slide to the aim, and corrects once after stopping.
    int steerExactly()
    {
        const ActorState& now = actor();
        if (m_move.aim.x == Move::kNoAim)
            return 0;
        if (glides())
            return steerGlide(m_move.aim.x);
        const Unit way = m_move.aim.x - now.feet.x;
        const Unit longestSlide = std::max(
            kUnitsPerTile, figures().wayToChangeSpeed(std::min(figures().slowing, figures().slowingInAir)));
        if (m_coasts && now.grounded && now.vx == 0 && !std::exchange(m_hasCorrected, true))
            m_coasts = false;
        if (m_coasts || std::abs(way) > longestSlide)
            return m_coasts && now.vx * way >= 0 ? 0 : sign(way);
        if (now.grounded && m_move.runsOn)
            m_hasPassed = std::abs(way) <= std::max<Unit>(std::abs(now.vx), pixels(1));
        else if (now.vx == 0)
            m_coasts = std::abs(way) <= kNearEnough;
        else
            m_coasts =
                now.vx * way > 0 &&
                sign(way) * (m_move.aim.x - restingX(figures(), now, m_move.aim.y)) <= std::abs(now.vx) / 2;
        return m_coasts || m_hasPassed ? 0 : sign(way);
    }

    Player& m_player;
    const World& m_world;
    const State& m_state;
    const Move& m_move;
    bool m_isExact;
    int m_hurts;
    /// What must be left of the budget for another tick to be played.
    int m_leastBudget;
    /// The steering has let go of the direction.
    bool m_coasts = false;
    bool m_hasCorrected = false;
    bool m_hasPassed = false;
    bool m_threw = false;
};

} // namespace

void playMove(Player& player, const Move& move)
{
    MoveController{player, move}.play();
    if (player.budget->exhausted() && player.status != RunStatus::Won)
        player.status = RunStatus::Lost;
}

} // namespace weaver::proof
