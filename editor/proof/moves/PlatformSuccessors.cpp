#include "editor/proof/moves/PlatformSuccessors.h"

#include "editor/proof/moves/Buttons.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// Long enough to cross a waypoint.
constexpr Tick kRunUp = 36;
constexpr Tick kShortWait = 20;

Move flipping(Move move, int first, int second = -1)
{
    move.taps = {{{Button::Mirror, static_cast<std::int16_t>(first)},
                  {Button::Mirror, static_cast<std::int16_t>(second)}}};
    return move;
}

} // namespace

PlatformSuccessors::PlatformSuccessors(const SearchProblem& problem, const NavGraphs* graphs,
                                       const State& state, bool damage)
    : m_problem(problem),
      m_graphs(graphs),
      m_state(state),
      m_damage(damage),
      m_feet(state.actor(state.active).feet),
      m_around(surroundingsOf(problem.world(), state))
{
}

bool PlatformSuccessors::mayThrow() const
{
    return tuning::of(m_state.active).isShadow && m_problem.allows(Action::Throw);
}

Move PlatformSuccessors::aimedAt(const Waypoint& waypoint) const
{
    Move move{.aim = waypoint.aim.x};
    if (waypoint.kind == WaypointKind::Ride)
        move.platform = waypoint.piece;
    if (waypoint.kind == WaypointKind::Firing) {
        const Unit margin = std::min(waypoint.box.width() / 2, kUnitsPerTile);
        move.aim = std::clamp(m_feet.x, waypoint.box.left + margin, waypoint.box.right - margin);
        move.throwSide = sign(m_problem.world().piece(waypoint.piece).box.centre().x - waypoint.aim.x);
        move.throwFrom = waypoint.box;
    }
    return move;
}

Moves PlatformSuccessors::guided(const Policy& policy, const NavLink& link) const
{
    if (policy.actor != m_state.active)
        return {{.tap = {Button::Swap}}};
    Moves moves;
    const NavGraph& graph = m_graphs->of(policy.actor);
    // A rider stays where it is until it has somewhere else to go.
    const bool rides = graph.waypoint(link.from).kind == WaypointKind::Ride &&
                       graph.waypoint(link.to).piece == graph.waypoint(link.from).piece;
    if (!rides && link.way == Traversal::Walk)
        addWalks(policy, link, moves);
    else if (!rides)
        addLeaps(link, moves);
    addFlips(moves);
    addThrowAtLantern(moves);
    addWaits(moves);
    return moves;
}

void PlatformSuccessors::addWalks(const Policy& policy, const NavLink& link, Moves& moves) const
{
    constexpr Unit kLongWalk = 8 * kUnitsPerTile;
    const NavGraph& graph = m_graphs->of(policy.actor);
    const NavLink* last = &link;
    for (const NavLink* next = (*policy.way)[last->to].link;
         next != nullptr && next->way == Traversal::Walk &&
         graph.waypoint(last->to).kind == WaypointKind::Floor &&
         std::abs(graph.waypoint(last->to).aim.x - m_feet.x) < kLongWalk;
         next = (*policy.way)[last->to].link)
        last = next;

    for (const NavLink* end : {last, &link}) {
        Move walk = aimedAt(graph.waypoint(end->to));
        walk.runsOn = graph.waypoint(end->to).kind == WaypointKind::Floor;
        moves.push_back(walk);
        if (last == &link)
            break;
    }
    // For a lantern, or a floor that is not there.
    Move leap = moves.front();
    leap.jumps = true;
    moves.push_back(leap);
    moves.push_back({.jumps = true, .aim = sign(leap.aim - m_feet.x) * Move::kFarRight});
}

void PlatformSuccessors::addLeaps(const NavLink& link, Moves& moves) const
{
    const NavGraph& graph = m_graphs->of(m_state.active);
    const Waypoint& to = graph.waypoint(link.to);
    const Move aimed = aimedAt(to);
    const int side = aimed.aim < m_feet.x ? -1 : 1;
    const auto add = [&](bool jumps, int lead, Tick leadTicks, Tick grace, int early, Tick earlyTicks) {
        Move move = aimed;
        move.jumps = jumps;
        move.lead = lead;
        move.leadTicks = leadTicks;
        move.grace = grace;
        move.early = early;
        move.earlyTicks = earlyTicks;
        moves.push_back(move);
    };

    if (link.way == Traversal::Drop) {
        add(false, 0, 0, 0, 0, 0);
        add(false, side, kRunUp, 0, 0, 0);
        add(false, -side, kRunUp, 0, 0, 0);
    }
    add(true, 0, 0, 0, 0, 0);
    add(true, side, kRunUp / 4, 0, 0, 0);
    add(true, side, kRunUp, 0, 0, 0);
    add(true, side, kRunUp, kLastGrace, 0, 0);
    if (to.aim.y < m_feet.y) {
        // Out from under it, and back.
        add(true, 0, 0, 0, 0, 14);
        add(true, -side, 12, 0, 0, 0);
        add(true, 0, 0, 0, -side, 14);
        add(true, -side, kRunUp, 0, -side, 6);
        add(true, side, kRunUp, 0, side, 14);
    }
}

void PlatformSuccessors::addFlips(Moves& moves) const
{
    if (!m_around.hasTwoWorlds || !m_problem.allows(Action::Mirror))
        return;
    const Moves unflipped = moves;
    for (Move move : unflipped) {
        move.tap = {Button::Mirror};
        moves.push_back(move);
    }
    for (const Move& move : unflipped)
        if (move.jumps)
            moves.insert(moves.end(), {flipping(move, 22), flipping(move, 3), flipping(move, 3, 36)});
}

void PlatformSuccessors::addWaits(Moves& moves) const
{
    if (m_around.lantern != nullptr)
        moves.push_back({.wait = kShortWait});
    if (const Path* path = m_around.paths[0]) {
        constexpr std::int64_t kLongestWait = 3600;
        // Until the platform has gone a tile, which the search counts as a new state.
        const std::int64_t tile = std::int64_t{kUnitsPerTile} * kTicksPerSecond / path->pace + 1;
        moves.push_back({.wait = static_cast<Tick>(std::min(tile, kLongestWait))});
        // Until just before the platform turns.
        const std::int64_t turn = (path->leg - path->phaseAt(m_state.tick) % path->leg) / path->pace;
        const std::int64_t wait =
            (turn > std::int64_t{2} * kRunUp ? turn : turn + path->leg / path->pace) - kRunUp;
        if (wait > kShortWait)
            moves.push_back({.wait = static_cast<Tick>(std::min(wait, kLongestWait))});
    }
}

void PlatformSuccessors::addThrowAtLantern(Moves& moves) const
{
    if (m_around.lantern != nullptr && mayThrow())
        moves.push_back(
            {.lead = sign(m_around.lantern->x - m_feet.x), .leadTicks = 1, .taps = {{{Button::Act, 0}}}});
}

Moves PlatformSuccessors::plain() const
{
    Moves moves;
    for (const int side : {1, -1}) {
        const Unit far = side * Move::kFarRight;
        moves.push_back({.aim = m_feet.x + side * (kUnitsPerTile + kUnitsPerPixel * 3), .runsOn = true});
        moves.push_back({.jumps = true, .aim = far});
        moves.push_back({.jumps = true, .aim = m_feet.x + side * 2 * kUnitsPerTile});
        moves.push_back({.jumps = true, .aim = m_feet.x + side * 4 * kUnitsPerTile});
        moves.push_back({.lead = side, .leadTicks = 14, .grace = kLastGrace, .jumps = true, .aim = far});
    }
    if (m_around.hasTwoWorlds && m_problem.allows(Action::Mirror))
        for (const int side : {1, -1})
            moves.push_back(flipping({.jumps = true, .aim = side * Move::kFarRight}, 22));
    moves.push_back({.jumps = true});
    if (m_problem.allows(Action::Swap))
        moves.push_back({.tap = {Button::Swap}});
    if (m_problem.allows(Action::Mirror) && (m_around.hasTwoWorlds || m_around.lantern != nullptr))
        moves.push_back({.tap = {Button::Mirror}});
    if (m_damage && !m_problem.world().rules().hearts)
        moves.push_back({.tap = {Button::Respawn}});
    addThrowAtLantern(moves);
    addWaits(moves);
    return moves;
}

Move PlatformSuccessors::drawOne(Random& random) const
{
    const auto side = [&] { return random.oneIn(2) ? 1 : -1; };
    Move move{.aim = random.oneIn(3) ? side() * Move::kFarRight
                                     : m_feet.x + random.between(-8 * kUnitsPerTile, 8 * kUnitsPerTile)};
    if (const WaypointIndex here =
            m_graphs != nullptr ? m_graphs->waypointOf(m_state, m_state.active) : kNoWaypoint;
        here != kNoWaypoint && random.oneIn(2)) {
        const NavGraph& graph = m_graphs->of(m_state.active);
        if (const std::vector<NavLink>& links = graph.waypoint(here).links; !links.empty())
            move = aimedAt(graph.waypoint(links[random.next() % links.size()].to));
    }
    move.jumps = !random.oneIn(5);
    if (m_problem.allows(Action::Swap) && random.oneIn(12))
        move.tap.set(Button::Swap);
    if (m_problem.allows(Action::Mirror) && m_around.hasTwoWorlds && random.oneIn(8))
        move.tap.set(Button::Mirror);
    if (m_around.moves() && random.oneIn(2))
        move.wait = random.between(1, 2 * kTicksPerSecond);
    if (!random.oneIn(4)) {
        move.lead = random.oneIn(3) ? side() : sign(move.aim - m_feet.x);
        move.leadTicks = random.between(1, kRunUp);
        move.grace = random.oneIn(2) ? kLastGrace : random.between(0, kLastGrace);
    }
    if (random.oneIn(2)) {
        move.early = random.between(-1, 1);
        move.earlyTicks = random.between(1, 40);
    }

    const auto someTick = [&] { return static_cast<std::int16_t>(move.jumps ? random.between(0, 55) : 0); };
    if (m_problem.allows(Action::Mirror) && random.oneIn(m_around.hasTwoWorlds ? 2 : 30))
        move = flipping(move, someTick(), random.oneIn(2) ? someTick() : -1);
    if (mayThrow() && random.oneIn(8))
        move.taps[1] = {Button::Act, someTick()};
    else if (m_problem.allows(Action::Swap) && random.oneIn(30))
        move.taps[1] = {Button::Swap, someTick()};
    return move;
}

Moves PlatformSuccessors::drawn(Random& random, int count) const
{
    Moves moves(static_cast<std::size_t>(count));
    std::ranges::generate(moves, [&] { return drawOne(random); });
    return moves;
}

} // namespace weaver::proof
