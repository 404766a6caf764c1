#include "editor/proof/moves/PlatformSuccessors.h"

#include <algorithm>

namespace weaver::proof {
namespace {

constexpr Tick kShortWait = 20;

/// The move with a flip at each of those ticks of its travel.
Move flipping(Move move, int first, int second = -1)
{
    move.taps = {tapAt(Button::Mirror, first), tapAt(Button::Mirror, second)};
    return move;
}

/// The ticks past an edge after which a jump goes furthest, to come down that far below the edge.
Tick graceThatGoesFurthest(const Arc& arc, Unit depth)
{
    Tick best = 1;
    const auto flight = [&](Tick grace) {
        const Unit left = depth - arc.dropAfter(grace);
        return -left > arc.rise() ? 0 : grace + arc.ticksToSink(left);
    };
    for (Tick grace = 2; grace <= arc.graceTicks(); ++grace)
        if (flight(grace) > flight(best))
            best = grace;
    return best;
}

} // namespace

PlatformSuccessors::PlatformSuccessors(const SearchProblem& problem, const NavGraphs* graphs,
                                       const State& state, bool damage)
    : m_problem(problem),
      m_graphs(graphs),
      m_state(state),
      m_damage(damage),
      m_feet(state.actor(state.active).feet),
      m_around(surroundingsOf(problem.world(), state)),
      m_scale(problem.world(), state.active),
      m_runUp(m_scale.running(36))
{
}

bool PlatformSuccessors::mayThrow() const
{
    return m_state.active == Actor::Shadow && m_problem.allows(Action::Throw);
}

Move PlatformSuccessors::aimedAt(const Waypoint& waypoint, Move move) const
{
    move.aim = waypoint.aim;
    if (waypoint.kind == WaypointKind::Ride)
        move.platform = waypoint.piece;
    if (waypoint.kind == WaypointKind::Firing) {
        const Unit margin = std::min(waypoint.box.width() / 2, kUnitsPerTile);
        move.aim.x = std::clamp(m_feet.x, waypoint.box.left + margin, waypoint.box.right - margin);
        move.throwSide = static_cast<std::int8_t>(
            sign(m_problem.world().piece(waypoint.piece).box.centre().x - waypoint.aim.x));
        move.throwFrom = waypoint.box;
    }
    return move;
}

Moves PlatformSuccessors::preferred(const Policy& policy, const NavLink& link) const
{
    if (policy.actor != m_state.active)
        return {swapFor(policy, link)};
    Moves moves;
    const NavGraph& graph = m_graphs->of(policy.actor);
    // A rider stays where it is until it has somewhere else to go.
    const bool rides = graph.waypoint(link.from).kind == WaypointKind::Ride &&
                       graph.waypoint(link.to).piece == graph.waypoint(link.from).piece;
    addTimedLeap(policy, link, moves);
    if (!rides && link.traversal == Traversal::Walk)
        addWalks(policy, link, moves);
    else if (!rides)
        addLeaps(link, moves);
    if (link.isFleeting)
        addHandOvers(moves);
    if (const PieceIndex target = graph.waypoint(policy.target).piece;
        m_problem.mustWaitBeside(target, m_state))
        stopShortOf(target, moves);
    addFlips(moves);
    addThrowAtLantern(moves);
    addWaits(moves, rides || link.traversal != Traversal::Walk || link.penalty > 0);
    return moves;
}

Move PlatformSuccessors::swapFor(const Policy& policy, const NavLink& link) const
{
    const NavLink* last = &link;
    while (const NavLink* next = (*policy.paths)[last->to].link)
        last = next;
    const int side = last->isFleeting ? sideOfDoor(m_problem.world(), m_state, m_state.active) : 0;
    if (side == 0)
        return {.tap = {Button::Swap}};
    return {.drift = side, .driftTicks = m_runUp, .taps = {tapAt(Button::Swap, m_runUp)}};
}

void PlatformSuccessors::addHandOvers(Moves& moves) const
{
    const Moves leaps = std::exchange(moves, {});
    for (const Actor partner : m_problem.world().actors()) {
        const int side = partner != m_state.active ? sideOfDoor(m_problem.world(), m_state, partner) : 0;
        for (Move leap : side != 0 ? leaps : Moves{}) {
            leap.partner = partner;
            leap.partnerSide = static_cast<std::int8_t>(side);
            moves.push_back(leap);
        }
    }
    moves.insert(moves.end(), leaps.begin(), leaps.end());
}

void PlatformSuccessors::stopShortOf(PieceIndex goal, Moves& moves) const
{
    const World& world = m_problem.world();
    const Box touching = feetOverlapping(world, world.piece(goal).box, m_state.active);
    const int side = m_feet.x < touching.centre().x ? -1 : 1;
    const Unit beside = (side < 0 ? touching.left : touching.right) + side * kGoalArrivalMargin / 2;
    // The others are kept, since the way there may pass over or under the goal.
    Moves stopping;
    for (Move move : moves) {
        if (move.aim.x == Move::kNoAim || (side < 0 ? move.aim.x < beside : move.aim.x > beside))
            continue;
        move.aim.x = beside;
        move.runsOn = false;
        stopping.push_back(move);
    }
    moves.insert(moves.end(), stopping.begin(), stopping.end());
}

void PlatformSuccessors::addWalks(const Policy& policy, const NavLink& link, Moves& moves) const
{
    constexpr Unit kLongWalk = 8 * kUnitsPerTile;
    const std::size_t first = moves.size();
    const NavGraph& graph = m_graphs->of(policy.actor);
    const NavLink* last = &link;
    for (const NavLink* next = (*policy.paths)[last->to].link;
         next != nullptr && next->traversal == Traversal::Walk &&
         graph.waypoint(last->to).kind == WaypointKind::Floor &&
         std::abs(graph.waypoint(last->to).aim.x - m_feet.x) < kLongWalk;
         next = (*policy.paths)[last->to].link)
        last = next;

    for (const NavLink* end : {last, &link}) {
        Move walk = aimedAt(graph.waypoint(end->to));
        walk.runsOn = graph.waypoint(end->to).kind == WaypointKind::Floor;
        moves.push_back(walk);
        if (last == &link)
            break;
    }
    // An actor that slides far may have to arrive at a stand.
    if (isSluggish(m_scale.figures(), m_scale.figures().slowing))
        moves.push_back(aimedAt(graph.waypoint(last->to)));
    // Jumps too, in case a lantern is in the way or the floor is not there.
    Move leap = moves[first];
    leap.jumpTicks = Move::kTapJump;
    moves.push_back(leap);
    moves.push_back(jumpTo(sign(leap.aim.x - m_feet.x) * Move::kFarRight));
}

void PlatformSuccessors::addTimedLeap(const Policy& policy, const NavLink& link, Moves& moves) const
{
    constexpr int kTries = 3;
    constexpr Tick kStride = 6;
    constexpr Tick kLongestWait = 1800;
    const World& world = m_problem.world();
    const NavGraph& graph = m_graphs->of(policy.actor);
    const auto platformOf = [&](WaypointIndex index) {
        const Waypoint& waypoint = graph.waypoint(index);
        return waypoint.kind == WaypointKind::Ride ? &world.piece(waypoint.piece) : nullptr;
    };
    const Piece* carrier = platformOf(link.from);
    const NavLink* leap = &link;
    while (leap != nullptr && carrier != nullptr && platformOf(leap->to) == carrier)
        leap = (*policy.paths)[leap->to].link;
    if (leap == nullptr || !graph.waypoint(leap->to).canBeStoodOn())
        return;
    const Waypoint& to = graph.waypoint(leap->to);
    const Piece* target = platformOf(leap->to);
    if (carrier == nullptr && target == nullptr)
        return;

    // A lift is boarded from beside its shaft.
    Move jump = aimedAt(to, {.jumpTicks = Move::kTapJump});
    const Arc& arc = m_graphs->model().space(policy.actor).arc();
    const tuning::ActorTuning& figures = m_scale.figures();
    Point start = m_feet;
    Tick ready = 0;
    if (carrier == nullptr) {
        const Point travel = world.paths()[target->row].travel;
        const Box shaft = target->box.swept(travel).grown(figures.width / 2 + kUnitsPerTile / 4);
        if (std::abs(travel.y) > std::abs(travel.x) && shaft.top < m_feet.y && shaft.left < m_feet.x &&
            m_feet.x < shaft.right) {
            start.x = jump.backTo = m_feet.x < shaft.centre().x ? shaft.left : shaft.right;
            ready = std::abs(start.x - m_feet.x) / arc.run() + m_scale.running(8);
        }
    }

    const auto landingAt = [&](Tick time) {
        const Box box = target != nullptr ? world.boxAt(*target, m_state.tick + time) : Box{};
        return target != nullptr ? Point{box.centre().x, box.top} : to.aim;
    };
    const auto carriedAt = [&](Tick time) {
        return carrier != nullptr ? world.paths()[carrier->row].offsetAt(m_state.tick + time) : Point{};
    };
    const Unit halfTarget = target != nullptr ? target->box.width() / 2 : 0;
    for (Tick time = ready, tries = 0; time < kLongestWait && tries < kTries; time += kStride) {
        const Point from = start + carriedAt(time) - carriedAt(0);
        const Unit topmost = from.y - arc.rise() * (tries == 1 ? 4 : 7) / 8;
        const Point soon = landingAt(time + arc.apex());
        if (soon.y < topmost)
            continue;
        const Tick flight = arc.ticksToSink(soon.y - from.y);
        const Point landing = landingAt(time + flight);
        if (landing.y < topmost || landing.y > from.y + 2 * arc.rise() ||
            std::abs(landing.x - from.x) - halfTarget / 2 > flight * arc.run() * 3 / 4)
            continue;
        jump.wait = time - ready;
        moves.push_back(jump);
        ++tries;
        time += arc.apex();
    }
}

void PlatformSuccessors::addLeaps(const NavLink& link, Moves& moves) const
{
    const Waypoint& to = m_graphs->of(m_state.active).waypoint(link.to);
    const int side = aimedAt(to).aim.x < m_feet.x ? -1 : 1;
    const auto add = [&](Move move, Tick jumpTicks = Move::kTapJump) {
        move.jumpTicks = jumpTicks;
        moves.push_back(aimedAt(to, move));
    };

    if (link.traversal == Traversal::Drop)
        for (const int runUp : {0, side, -side})
            add({.runUp = runUp, .runUpTicks = runUp != 0 ? m_runUp : 0}, 0);
    for (const Tick ticks : {0, m_runUp / 4, m_runUp})
        add({.runUp = side, .runUpTicks = ticks});
    add({.runUp = side, .runUpTicks = m_runUp, .graceTicks = Move::kLastGrace});
    if (to.aim.y < m_feet.y) {
        // These go out from under an overhang, and back.
        add({.driftTicks = m_scale.rising(14)});
        add({.runUp = -side, .runUpTicks = m_scale.running(12)});
        add({.drift = -side, .driftTicks = m_scale.rising(14)});
        add({.runUp = -side, .runUpTicks = m_runUp, .drift = -side, .driftTicks = m_scale.rising(6)});
        add({.runUp = side, .runUpTicks = m_runUp, .drift = side, .driftTicks = m_scale.rising(14)});
    }
    if (!m_scale.isDefault())
        addLeapsForFigures(link, side, moves);
}

void PlatformSuccessors::addLeapsForFigures(const NavLink& link, int side, Moves& moves) const
{
    const tuning::ActorTuning& figures = m_scale.figures();
    const Waypoint& to = m_graphs->of(m_state.active).waypoint(link.to);
    const Arc& arc = m_graphs->model().space(m_state.active).arc();
    const Tick grace = graceThatGoesFurthest(arc, to.aim.y - m_feet.y) - 1;
    Move leap =
        aimedAt(to, {.runUp = side, .runUpTicks = m_runUp, .graceTicks = grace, .jumpTicks = Move::kTapJump});
    if (grace < lastGraceOf(figures))
        moves.push_back(leap);
    if (isSluggish(figures, figures.speedingUp)) {
        Move fromAfar = leap;
        fromAfar.backTo = endOfRunway(link.from, side, figures.wayToChangeSpeed(figures.speedingUp));
        fromAfar.runUpTicks = 3 * m_runUp;
        moves.push_back(fromAfar);
    }
    if (figures.cutsJumps()) {
        leap.graceTicks = 0;
        for (const Tick ticks : {0, m_runUp}) {
            for (const int part : {8, 3}) {
                leap.runUpTicks = ticks;
                leap.jumpTicks = Move::kTapJump + 1 + arc.apex() / part;
                moves.push_back(leap);
            }
        }
    }
}

Unit PlatformSuccessors::endOfRunway(WaypointIndex from, int side, Unit length) const
{
    const NavGraph& graph = m_graphs->of(m_state.active);
    const Waypoint* end = &graph.waypoint(from);
    const auto leadsBack = [&](const NavLink& link) {
        const Waypoint& next = graph.waypoint(link.to);
        return link.traversal == Traversal::Walk && next.kind == WaypointKind::Floor &&
               side * (next.box.left - end->box.left) < 0;
    };
    while (side * (m_feet.x - end->aim.x) < length) {
        const auto back = std::ranges::find_if(end->links, leadsBack);
        if (back == end->links.end())
            break;
        end = &graph.waypoint(back->to);
    }
    return end->aim.x;
}

void PlatformSuccessors::addFlips(Moves& moves) const
{
    if (!m_around.hasTwoWorlds || !m_problem.allows(Action::Mirror))
        return;
    const Moves unflipped = moves;
    for (Move& move : moves)
        move.weaves = true;
    moves.insert(moves.end(), unflipped.begin(), unflipped.end());
    for (Move move : unflipped) {
        move.tap = {Button::Mirror};
        moves.push_back(move);
    }
    for (const Move& move : unflipped)
        if (move.jumpTicks > 0)
            moves.insert(moves.end(), {flipping(move, m_scale.rising(22)), flipping(move, m_scale.rising(3)),
                                       flipping(move, m_scale.rising(3), m_scale.flying(36))});
}

void PlatformSuccessors::addWaits(Moves& moves, bool forPlatforms) const
{
    if (m_around.lantern != nullptr)
        moves.push_back({.wait = kShortWait});
    // Exact steering sees out the fall, if the actor stands on what breaks.
    for (const Tick ticks : {ticksToBreak(m_state), ticksToRegrow(m_state)})
        if (ticks > 0)
            moves.push_back({.steering = Steering::Exact, .wait = ticks + 1});
    if (const Path* path = forPlatforms ? m_around.paths[0] : nullptr) {
        constexpr std::int64_t kLongestWait = 3600;
        // Until the platform has gone a tile, which the search counts as a new state.
        const std::int64_t tile = std::int64_t{kUnitsPerTile} * kTicksPerSecond / path->pace + 1;
        moves.push_back({.wait = static_cast<Tick>(std::min(tile, kLongestWait))});
        // Until just before the platform turns.
        const std::int64_t turn = (path->leg - path->phaseAt(m_state.tick) % path->leg) / path->pace;
        const std::int64_t wait =
            (turn > std::int64_t{2} * m_runUp ? turn : turn + path->leg / path->pace) - m_runUp;
        if (wait > kShortWait)
            moves.push_back({.wait = static_cast<Tick>(std::min(wait, kLongestWait))});
    }
}

void PlatformSuccessors::addThrowAtLantern(Moves& moves) const
{
    if (m_around.lantern != nullptr && mayThrow())
        moves.push_back({.runUp = sign(m_around.lantern->x - m_feet.x),
                         .runUpTicks = 1,
                         .taps = {tapAt(Button::Act, 0)}});
}

Moves PlatformSuccessors::basic() const
{
    Moves moves;
    for (const int side : {1, -1}) {
        const Unit far = side * Move::kFarRight;
        moves.push_back(
            {.aim = {m_feet.x + side * (kUnitsPerTile + kUnitsPerPixel * 3), m_feet.y}, .runsOn = true});
        moves.push_back(jumpTo(far));
        moves.push_back(jumpTo(m_feet.x + side * m_scale.along(2 * kUnitsPerTile)));
        moves.push_back(jumpTo(m_feet.x + side * m_scale.along(4 * kUnitsPerTile)));
        moves.push_back({.runUp = side,
                         .runUpTicks = m_scale.running(14),
                         .graceTicks = Move::kLastGrace,
                         .jumpTicks = Move::kTapJump,
                         .aim = {far, 0}});
    }
    if (m_around.hasTwoWorlds && m_problem.allows(Action::Mirror))
        for (const int side : {1, -1})
            moves.insert(moves.end(), {flipping(jumpTo(side * Move::kFarRight), m_scale.rising(22)),
                                       {.runUp = side,
                                        .runUpTicks = m_runUp,
                                        .jumpTicks = Move::kTapJump,
                                        .aim = {side * Move::kFarRight, 0},
                                        .weaves = true}});
    moves.push_back(jumpTo(Move::kNoAim));
    // A move with no phase comes to a stand.
    if (isSluggish(m_scale.figures(), m_scale.figures().slowing))
        moves.emplace_back();
    if (m_problem.allows(Action::Swap))
        moves.push_back({.tap = {Button::Swap}});
    if (m_problem.allows(Action::Mirror) && (m_around.hasTwoWorlds || m_around.lantern != nullptr))
        moves.push_back({.tap = {Button::Mirror}});
    if (m_damage && !m_problem.world().rules().hearts)
        moves.push_back({.tap = {Button::Respawn}});
    addThrowAtLantern(moves);
    addWaits(moves, true);
    return moves;
}

Move PlatformSuccessors::sampleOne(Random& random) const
{
    const auto side = [&] { return random.oneIn(2) ? 1 : -1; };
    const Unit range = m_scale.along(8 * kUnitsPerTile);
    Move move{.aim = m_feet};
    move.aim.x = random.oneIn(3) ? side() * Move::kFarRight : m_feet.x + random.between(-range, range);
    if (const WaypointIndex here =
            m_graphs != nullptr ? m_graphs->waypointOf(m_state, m_state.active) : kNoWaypoint;
        here != kNoWaypoint && random.oneIn(2)) {
        const NavGraph& graph = m_graphs->of(m_state.active);
        if (const std::vector<NavLink>& links = graph.waypoint(here).links; !links.empty())
            move = aimedAt(graph.waypoint(links[random.next() % links.size()].to));
    }
    move.jumpTicks = random.oneIn(5) ? 0 : Move::kTapJump;
    if (!m_scale.isDefault() && m_scale.figures().cutsJumps() && random.oneIn(3))
        move.jumpTicks = Move::kTapJump + random.between(1, m_scale.figures().riseTicks());
    if (m_problem.allows(Action::Swap) && random.oneIn(12))
        move.tap.set(Button::Swap);
    if (m_problem.allows(Action::Mirror) && m_around.hasTwoWorlds && random.oneIn(8))
        move.tap.set(Button::Mirror);
    if (m_around.moves() && random.oneIn(2))
        move.wait = random.between(1, 2 * kTicksPerSecond);
    if (!random.oneIn(4)) {
        move.runUp = random.oneIn(3) ? side() : sign(move.aim.x - m_feet.x);
        move.runUpTicks = random.between(1, m_runUp);
        move.graceTicks =
            random.oneIn(2) ? Move::kLastGrace : random.between(0, lastGraceOf(m_scale.figures()));
    }
    if (random.oneIn(2)) {
        move.drift = random.between(-1, 1);
        move.driftTicks = random.between(1, m_scale.flying(40));
    }

    const auto someTick = [&] { return move.jumpTicks > 0 ? random.between(0, m_scale.flying(55)) : 0; };
    if (m_problem.allows(Action::Mirror) && random.oneIn(m_around.hasTwoWorlds ? 2 : 30)) {
        // Two statements, because compilers evaluate arguments in different orders.
        const int second = random.oneIn(2) ? someTick() : -1;
        move.weaves = random.oneIn(2);
        if (!move.weaves || random.oneIn(4))
            move = flipping(move, someTick(), second);
    }
    if (mayThrow() && random.oneIn(8))
        move.taps[1] = tapAt(Button::Act, someTick());
    else if (m_problem.allows(Action::Swap) && random.oneIn(30))
        move.taps[1] = tapAt(Button::Swap, someTick());
    return move;
}

Moves PlatformSuccessors::sampled(Random& random, int count) const
{
    Moves moves(static_cast<std::size_t>(count));
    std::ranges::generate(moves, [&] { return sampleOne(random); });
    return moves;
}

} // namespace weaver::proof
