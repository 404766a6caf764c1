#include "shared/sim/Lanterns.h"

#include "shared/sim/Actors.h"
#include "shared/sim/Shapes.h"
#include "shared/sim/Solids.h"

#include <cstdlib>

namespace weaver {
namespace {

/// One lantern's turn.
class LanternTurn {
public:
    LanternTurn(const World& world, const State& state, const LanternPost& post, LanternState& lantern)
        : m_world(world), m_state(state), m_post(post), m_lantern(lantern)
    {
    }

    Box body() const { return bodyAt(m_lantern.x); }

    /// Chooses the mode for this tick.
    void look(Events& events)
    {
        const Point target = m_world.body(m_state, m_state.active).centre();
        if (sees(target)) {
            if (m_lantern.mode != LanternMode::Chase && m_lantern.mode != LanternMode::Pursue)
                events.add({EventKind::LanternAlerted, m_state.active, m_post.piece, body().centre()});
            m_lantern = {m_lantern.x, target.x, LanternMode::Chase, m_lantern.facing};
        } else if (m_lantern.mode == LanternMode::Chase) {
            m_lantern.mode = LanternMode::Pursue;
        }
    }

    void walk()
    {
        if (!isClear(body()) && solidOverlapping(m_world, m_state, body(), trait::kSolid) != kNoPiece) {
            walkOut();
            return;
        }
        switch (m_lantern.mode) {
        case LanternMode::Patrol:
            patrol();
            break;
        case LanternMode::Chase:
            stepTowards(m_lantern.lastSeenX, tuning::kLanternChaseSpeed);
            break;
        case LanternMode::Pursue:
            // The tick in which it can go no further is the first of its search.
            if (!stepTowards(m_lantern.lastSeenX, tuning::kLanternChaseSpeed))
                m_lantern = {m_lantern.x, 0, LanternMode::Search, m_lantern.facing,
                             tuning::kLanternSearchTicks - 1};
            break;
        case LanternMode::Search:
        case LanternMode::Stunned:
            break;
        }
    }

private:
    Box bodyAt(Unit x) const { return lanternBody({x, m_post.home.y}); }

    bool isClear(const Box& box) const
    {
        return m_post.clearLeft <= box.left && box.right <= m_post.clearRight;
    }

    bool sees(Point target) const
    {
        const Point eye = body().centre();
        const std::int64_t vision = lanternFigureIn(m_state.realm, m_post.vision);
        if (vision == 0 || lengthSquared(target - eye) > vision * vision)
            return false;
        bool clear = true;
        // Each solid is taken a unit larger, so that no line of sight runs along the seam between two.
        const Box between = Box{eye.x, eye.y, eye.x, eye.y}.swept(target - eye).grown(1);
        // Straight from the tree: a line may be long, and the order of what it meets does not matter.
        m_world.spatialIndex().forEachIn(between, [&](PieceIndex index) {
            const Piece& piece = m_world.piece(index);
            if (clear && piece.has(trait::kSolid) && piece.existsIn(m_state.realm) && !isOpen(m_state, piece))
                clear = !crosses(eye, target, m_world.boxAt(piece, m_state.tick).grown(1));
        });
        return clear;
    }

    /// Whether there is floor under the front edge of a lantern at `x`. A moving platform is no floor.
    bool hasFloor(Unit x, int direction) const
    {
        const Unit edge = direction > 0 ? bodyAt(x).right - 1 : bodyAt(x).left;
        const Box under{edge, m_post.home.y, edge + 1, m_post.home.y + 1};
        bool found = false;
        forEachSolidNear(m_world, m_state, under, trait::kSolid | trait::kLedge,
                         [&](const Box& solid, const Piece& piece, PieceIndex) {
                             found = found || (solid.top == under.top && solid.sharesColumns(under) &&
                                               !piece.has(trait::kMoves));
                         });
        return found;
    }

    /// How far it can go towards `x` in this tick.
    Unit freeStep(Unit x, Unit speed) const
    {
        const Unit wanted = approach(0, x - m_lantern.x, lanternFigureIn(m_state.realm, speed));
        if (isClear(body().swept({wanted, 0})))
            return wanted;
        const Unit step = sweepX(m_world, m_state, body(), wanted, trait::kSolid);
        return step != 0 && hasFloor(m_lantern.x + step, sign(step)) ? step : 0;
    }

    /// Returns whether it moved.
    bool take(Unit step)
    {
        if (step == 0)
            return false;
        m_lantern.x += step;
        m_lantern.facing = facingOf(step);
        return true;
    }

    bool stepTowards(Unit x, Unit speed) { return take(freeStep(x, speed)); }

    void patrol()
    {
        // From outside its patrol, both ends lie the same way, so this also brings it back.
        const bool rightwards = m_lantern.facing == Facing::Right;
        if (!stepTowards(rightwards ? m_post.to : m_post.from, tuning::kLanternPatrolSpeed))
            stepTowards(rightwards ? m_post.from : m_post.to, tuning::kLanternPatrolSpeed);
    }

    /// The x of the first clear place that way, if it has floor and is within a screen.
    std::optional<Unit> exitTowards(int direction) const
    {
        for (Unit x = m_lantern.x; std::abs(x - m_lantern.x) <= kScreenTilesWide * kUnitsPerTile;) {
            const PieceIndex index = solidOverlapping(m_world, m_state, bodyAt(x), trait::kSolid);
            if (index == kNoPiece)
                return hasFloor(x, direction) ? std::optional{x} : std::nullopt;
            const Box solid = m_world.boxAt(m_world.piece(index), m_state.tick);
            x = (direction > 0 ? solid.right : solid.left) + direction * tuning::kLanternWidth / 2;
        }
        return std::nullopt;
    }

    /// Leaves a solid that has closed around it, by the nearer side.
    void walkOut()
    {
        const auto left = exitTowards(-1);
        const auto right = exitTowards(1);
        const auto exit = !left || (right && *right - m_lantern.x < m_lantern.x - *left) ? right : left;
        if (exit)
            take(approach(0, *exit - m_lantern.x,
                          lanternFigureIn(m_state.realm, tuning::kLanternPatrolSpeed)));
    }

    const World& m_world;
    const State& m_state;
    const LanternPost& m_post;
    LanternState& m_lantern;
};

/// A short cut for the usual turn, in a level of many lanterns: a whole step of a plain patrol. Takes it for
/// each row from `row` up to `end`, and returns the first that needs a full turn. None may be near the actor.
[[gnu::noinline]] std::size_t patrolUnaware(const World& world, State& state, std::size_t row,
                                            std::size_t end)
{
    const Unit speed = lanternFigureIn(state.realm, tuning::kLanternPatrolSpeed);
    const PlainPatrol* const patrols = world.plainPatrols(state.realm).data();
    LanternState* const lanterns = state.lanterns.begin();
    const auto steps = [=](std::size_t at) {
        LanternState& lantern = lanterns[at];
        const Unit next = lantern.x + static_cast<int>(lantern.facing) * speed;
        if (lantern.mode != LanternMode::Patrol || !patrols[at].holds(next)) [[unlikely]]
            return false;
        lantern.x = next;
        return true;
    };
    constexpr std::size_t kAtOnce = 8;
    for (; row + kAtOnce <= end; row += kAtOnce)
#pragma GCC unroll 8
        for (std::size_t ahead = 0; ahead < kAtOnce; ++ahead)
            if (!steps(row + ahead))
                return row + ahead;
    while (row < end && steps(row))
        ++row;
    return row;
}

/// Counts down a stun or a search, and goes back on patrol in the tick after its last.
void countDown(LanternState& lantern)
{
    if (lantern.mode != LanternMode::Stunned && lantern.mode != LanternMode::Search)
        return;
    if (lantern.ticksLeft > 0)
        --lantern.ticksLeft;
    else
        lantern.mode = LanternMode::Patrol;
}

/// Returns whether the lantern reaches the actor.
[[gnu::flatten]] bool takeTurn(const World& world, const State& state, const LanternPost& post,
                               LanternState& lantern, const Box& actor, Events& events)
{
    if (!world.piece(post.piece).existsIn(state.realm))
        return false;
    countDown(lantern);
    if (lantern.mode == LanternMode::Stunned)
        return false;
    LanternTurn turn{world, state, post, lantern};
    turn.look(events);
    turn.walk();
    return turn.body().overlaps(actor);
}

} // namespace

void resetLanterns(const World& world, State& state)
{
    for (std::size_t row = 0; row < state.lanterns.size(); ++row)
        state.lanterns[row] = {.x = world.lanterns()[row].home.x};
}

void moveLanterns(const World& world, State& state, Unit drop, bool blinking, HarmDone& harm, Events& events)
{
    const Box actor = touchedAfter(world.body(state, state.active), drop);
    std::size_t row = 0;
    const auto takeNextTurn = [&] {
        const LanternPost& post = world.lanterns()[row];
        if (takeTurn(world, state, post, state.lanterns[row++], actor, events) && !blinking)
            harm = Harm{state.active, post.piece};
    };
    const auto takeTurnsBefore = [&](std::size_t end) {
        while (!harm && row < end && (row = patrolUnaware(world, state, row, end)) < end)
            takeNextTurn();
    };
    world.forEachLanternWatching(actor, [&](std::size_t near) {
        takeTurnsBefore(near);
        if (!harm)
            takeNextTurn();
    });
    takeTurnsBefore(state.lanterns.size());
}

bool stunLanternsIn(const World& world, State& state, const Box& box, Events& events)
{
    bool stunned = false;
    for (std::size_t row = 0; row < state.lanterns.size(); ++row) {
        const LanternPost& post = world.lanterns()[row];
        LanternState& lantern = state.lanterns[row];
        const Box body = lanternBody({lantern.x, post.home.y});
        if (!body.overlaps(box) || !world.piece(post.piece).existsIn(state.realm))
            continue;
        lantern = {lantern.x, 0, LanternMode::Stunned, lantern.facing, tuning::kLanternStunTicks};
        events.add({EventKind::LanternStunned, Actor::Shadow, post.piece, body.centre()});
        stunned = true;
    }
    return stunned;
}

} // namespace weaver
