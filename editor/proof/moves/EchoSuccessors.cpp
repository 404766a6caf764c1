#include "editor/proof/moves/EchoSuccessors.h"

#include "editor/proof/problem/Surroundings.h"

#include <algorithm>

namespace weaver::proof {
namespace {

using tuning::pixels;

constexpr Tick kPause = 45;
/// How long the light walks out to record a ferry. The longest just fits the memory, with its way back.
constexpr std::array kFerryWalkTicks{28, 40, 50, 58, 65};
/// A timed run arrives this long inside the time for which a plate is pressed.
constexpr Tick kMargin = 4;
constexpr Unit kLeapRange = 9 * kUnitsPerTile;

bool opens(const Piece& pressed, const Piece& door)
{
    return pressed.type == EntityType::Plate && pressed.row == door.row;
}

} // namespace

EchoSuccessors::EchoSuccessors(const SearchProblem& problem, const Landmarks& landmarks, const State& state,
                               const GhostForecasts& ghosts)
    : m_problem(problem),
      m_landmarks(landmarks),
      m_state(state),
      m_ghosts(ghosts),
      m_feet(state.actor(state.active).feet)
{
}

std::span<const EchoMove> EchoSuccessors::listed()
{
    m_moves.reserve(16);
    const std::optional<LandmarkIndex> landmark = m_landmarks.of(m_feet);
    const Landmark* here = landmark ? &m_landmarks[*landmark] : nullptr;
    if (landmark) {
        addWalks(*landmark);
        addTimedRuns(*landmark);
    }
    addLeaps(here);
    addWeaves();
    addHops(here);
    addCasts(here);
    addBoardings();
    addWaits(here);
    addOtherActions();
    return m_moves;
}

Unit EchoSuccessors::reachTo(Unit y) const
{
    return m_feet.y - y >= arc().rise() ? -1 : arc().ticksToSink(y - m_feet.y) * arc().run();
}

Tick EchoSuccessors::ticksToHop(Unit height, Tick usual) const
{
    return scale().isDefault() ? usual : arc().ticksToClear(height) + 1;
}

Tick EchoSuccessors::patienceAt(PieceIndex door) const
{
    const World& world = m_problem.world();
    Tick patience = 0;
    if (door == kNoPiece || world.piece(door).type != EntityType::Door)
        return patience;
    for (const GhostForecast& ghost : m_ghosts)
        for (const PlatePress& press : ghost.presses)
            if (opens(world.piece(press.plate), world.piece(door)))
                patience = std::max(patience, press.from + 2);
    return patience;
}

void EchoSuccessors::addWalks(LandmarkIndex here)
{
    const std::span<const Landmark> landmarks = m_landmarks.on(m_landmarks[here].floor);
    const Landmark* own = &m_landmarks[here];
    if (own != &landmarks.back())
        addRun({.aim = own[1].at, .patience = patienceAt(own[1].door)});
    if (own != landmarks.data())
        addRun({.aim = own[-1].at, .patience = patienceAt(own[-1].door)});
    if (std::abs(own->at.x - m_feet.x) > pixels(6))
        addRun({.aim = own->at, .patience = patienceAt(own->door)});
}

/// Waits, so as to come to a door on the run just as a ghost opens it, or just before it lets it shut: there
/// may be nowhere to wait beside it.
void EchoSuccessors::addTimedRuns(LandmarkIndex here)
{
    if (!m_landmarks[here].has(role::kBeforeRisk))
        return;
    const World& world = m_problem.world();
    for (const Landmark& landmark : m_landmarks.on(m_landmarks[here].floor)) {
        if (std::abs(landmark.at.x - m_feet.x) > memoryRunOf(world) || patienceAt(landmark.door) == 0)
            continue;
        const Piece& door = world.piece(landmark.door);
        const Tick way = (std::abs(landmark.at.x - m_feet.x) - door.box.width() / 2) / arc().run();
        for (const GhostForecast& ghost : m_ghosts)
            for (const PlatePress& press : ghost.presses)
                for (const Tick arrival : {press.from + kMargin, press.to - 2 * kMargin})
                    if (opens(world.piece(press.plate), door) && arrival > way)
                        addRun({.wait = arrival - way, .aim = landmark.at, .patience = kPause});
    }
}

/// Stays on the ghost until it has gone half of the way to its next turn or halt, and all of it.
void EchoSuccessors::addRides(const Ghost& ghost)
{
    const auto way = [&](Tick age) { return lengthSquared(ghost.feetAt(age) - ghost.feet()); };
    Tick start = ghost.age;
    while (start < ghost.arrival && way(start + 1) == 0)
        ++start;
    Tick turn = start;
    while (way(turn + 1) > way(turn))
        ++turn;
    if (turn == start)
        return;
    add({.wait = turn - ghost.age});
    add({.wait = (start + turn + 1) / 2 - ghost.age});
}

void EchoSuccessors::addWaits(const Landmark* here)
{
    if (here == nullptr) {
        if (const Ghost* ghost = ghostUnder(m_problem.world(), m_state))
            addRides(*ghost);
        else
            add({.untilCarried = true, .wait = tuning::kMemoryTicks + tuning::kGhostStandTicks});
        add({.wait = kPause});
        return;
    }
    add({.wait = kPause});
    if (here->has(role::kPresses))
        add({.wait = 2 * kPause + kPause / 3});
    add({.wait = tuning::kMemoryTicks});
    if (const Tick ticks = ticksToRegrow(m_state); ticks > tuning::kMemoryTicks)
        add({.wait = ticks});

    // Until a ghost next comes onto a plate or leaves one.
    Tick change = std::numeric_limits<Tick>::max();
    for (const GhostForecast& ghost : m_ghosts)
        for (const PlatePress& press : ghost.presses)
            change = std::min(change, press.from > 0 ? press.from : press.to);
    if (change != std::numeric_limits<Tick>::max())
        add({.wait = change + 1});

    const bool hasAFerry =
        std::ranges::any_of(m_ghosts, [](const GhostForecast& ghost) { return !ghost.halts.empty(); });
    if (here->has(role::kDock) && !hasAFerry && m_state.active == Actor::Light &&
        m_problem.allows(Action::Cast)) {
        const int away = sign(here->at.x - m_problem.world().piece(here->shrine).box.centre().x);
        for (const Tick ticks : kFerryWalkTicks)
            addRun({.wait = kPause + kPause / 3, .runUp = away, .runUpTicks = ticks, .aim = here->at});
    }
}

void EchoSuccessors::addLeaps(const Landmark* here)
{
    if (here != nullptr && here->has(role::kReachesUp))
        add({.jumpTicks = Move::kFullJump, .aim = here->at});
    if (here != nullptr && !here->has(role::kLeaps))
        return;
    const Floors& floors = m_landmarks.floors();
    const Unit range = std::max(kLeapRange, scale().along(kLeapRange));
    for (const FloorIndex index : floors.within(
             {m_feet.x - range, m_feet.y - arc().rise() + 1, m_feet.x + range, m_feet.y + 2 * range})) {
        if (here != nullptr && index == here->floor)
            continue;
        const Floor& floor = floors[index];
        const Unit landing = floor.nearest(m_feet.x);
        const Unit inward = std::min(pixels(10), (floor.right - floor.left) / 2);
        addLeapsTo({std::clamp(landing, floor.left + inward, floor.right - inward), floor.y},
                   std::abs(landing - m_feet.x), here);
    }
}

/// Jumps that come down on the same floor, or go through a broken one.
void EchoSuccessors::addHops(const Landmark* here)
{
    if (here == nullptr)
        return;
    const World& world = m_problem.world();
    const Floor& floor = m_landmarks.floors()[here->floor];
    for (const int side : {-1, 1}) {
        const Unit far = m_feet.x + side * reachTo(m_feet.y);
        if (here->has(role::kBeforeRisk) && floor.nearest(far) == far) {
            addRun({.runUp = side,
                    .runUpTicks = scale().running(12),
                    .graceTicks = 2,
                    .jumpTicks = Move::kFullJump,
                    .aim = {far + side * pixels(20), m_feet.y}});
            addRun({.jumpTicks = Move::kFullJump,
                    .aim = {m_feet.x + side * scale().along(pixels(38)), m_feet.y}});
        }
        if (here->has(role::kUnderCrumble) && !m_state.cracks.empty()) {
            const Box& crumble = world.piece(here->crumble).box;
            addRun({.jumpTicks = Move::kFullJump,
                    .driftTicks = scale().rising(6),
                    .aim = {(side < 0 ? crumble.left : crumble.right) + side * pixels(12), crumble.top}});
        }
    }

    const LanternState* lantern = world.lanterns().empty() ? nullptr : surroundingsOf(world, m_state).lantern;
    if (lantern == nullptr || std::abs(lantern->x - m_feet.x) > kLeapRange)
        return;
    const int side = lantern->x < m_feet.x ? -1 : 1;
    for (const int apart : {24, 40, 56})
        addRun({.runUp = side,
                .runUpTicks = std::max(0, std::abs(lantern->x - m_feet.x) - scale().along(pixels(apart))) /
                              (arc().run() + tuning::kLanternPatrolSpeed),
                .jumpTicks = Move::kFullJump,
                .aim = {floor.nearest(lantern->x + side * 3 * kUnitsPerTile), m_feet.y}});
}

void EchoSuccessors::addLeapsTo(Point aim, Unit gap, const Landmark* here)
{
    const Unit reach = reachTo(aim.y);
    const tuning::ActorTuning& figures = scale().figures();
    if (gap > reach + std::max(pixels(20), figures.graceTicks * figures.run))
        return;
    const auto addLeap = [&](Move move) {
        move.aim = aim;
        Hasher id;
        id.add(aim.y).add(aim.x / kUnitsPerTile).add(move.runUp).add(move.jumpTicks).add(move.driftTicks);
        addRun(move, here != nullptr ? id.value() : 0);
    };
    const Floor* own = here != nullptr ? &m_landmarks.floors()[here->floor] : nullptr;
    const auto isAtEdge = [&](int side) {
        return own == nullptr || (own->kindOfEnd(side) == FloorEnd::Edge &&
                                  std::abs(own->end(side) - m_feet.x) < 2 * brakingRoomOf(m_problem.world()));
    };
    const int side = aim.x < m_feet.x ? -1 : 1;
    const Tick toTheEdge = scale().running(20) + (scale().isDefault() ? 0 : figures.graceTicks);
    if (aim.y >= m_feet.y && gap < reach * 2 / 3)
        for (const int off : {side, -side})
            if (isAtEdge(off) && (off == side || (own != nullptr && aim.y > m_feet.y && gap == 0)))
                addLeap({.runUp = off, .runUpTicks = toTheEdge});
    if (gap == 0 && aim.y > m_feet.y)
        return;

    if (gap < pixels(20) && m_feet.y - aim.y <= pixels(18))
        addLeap({.jumpTicks = ticksToHop(m_feet.y - aim.y, m_feet.y - aim.y > pixels(13) ? 4 : 2)});
    else if (gap < reach)
        addLeap({.jumpTicks = Move::kFullJump});
    if (gap > reach / 2 && isAtEdge(side))
        addLeap({.runUp = side,
                 .runUpTicks = toTheEdge,
                 .graceTicks = Move::kLastGrace,
                 .jumpTicks = Move::kFullJump});
    if (aim.y < m_feet.y - 2 * kUnitsPerTile && gap < kUnitsPerTile)
        addLeap({.jumpTicks = Move::kFullJump, .drift = -side, .driftTicks = scale().rising(8)});
}

void EchoSuccessors::addCasts(const Landmark* here)
{
    if (m_state.active != Actor::Light || !m_problem.allows(Action::Cast))
        return;
    add({.tap = {Button::Act}});
    if (here != nullptr && !here->has(role::kStep | role::kReachesUp))
        return;
    // At the top of a jump, and part of the way up, where the light can get on top of it.
    for (const Tick ticks : {arc().apex(), arc().ticksToClear(arc().rise() - pixels(20)) - 1})
        add({.jumpTicks = Move::kFullJump, .aim = m_feet, .taps = {tapAt(Button::Act, ticks)}});
}

void EchoSuccessors::addBoardings()
{
    const Point height{0, m_problem.world().tuningOf(Actor::Light).height};
    for (const GhostForecast& ghost : m_ghosts)
        for (const GhostHalt& halt : ghost.halts)
            addBoarding(halt.feet - height, halt.from, halt.to);

    // A moving platform, when it is next nearest.
    constexpr Tick kStride = 8;
    constexpr std::int64_t kLongestRound = 3600;
    const World& world = m_problem.world();
    for (const Path* path :
         world.paths().empty() ? Surroundings{}.paths : surroundingsOf(world, m_state).paths) {
        if (path == nullptr)
            continue;
        const auto topAt = [&](Tick time) {
            const Box box = world.boxAt(world.piece(path->piece), m_state.tick + time);
            return Point{box.centre().x, box.top};
        };
        Tick best = kPause;
        for (Tick time = best; time < kPause + std::min(2 * path->leg / path->pace, kLongestRound);
             time += kStride)
            if (lengthSquared(topAt(time) - m_feet) < lengthSquared(topAt(best) - m_feet))
                best = time;
        addBoarding(topAt(best), best - kPause / 2, best + kPause);
    }
}

void EchoSuccessors::addBoarding(Point top, Tick from, Tick to)
{
    const Unit gap = std::abs(top.x - m_feet.x);
    const Unit rise = m_feet.y - top.y - tuning::kGhostStep;
    const Unit overlap = (scale().figures().width + m_problem.world().tuningOf(Actor::Light).width) / 2;
    if ((top.y == m_feet.y && gap < overlap) || gap > reachTo(top.y + tuning::kGhostStep) + overlap)
        return;
    const Tick way = gap / arc().run();
    if (to < way)
        return;
    const Move walk{.wait = std::max(0, from - way), .aim = top};
    if (rise <= 0 && gap < 3 * kUnitsPerTile)
        add(walk);
    Move jump = walk;
    jump.jumpTicks = gap < pixels(20) && rise <= pixels(12) ? ticksToHop(rise, 3) : Move::kFullJump;
    add(jump);
}

void EchoSuccessors::addWeaves()
{
    if (!m_problem.allows(Action::Mirror) || !surroundingsOf(m_problem.world(), m_state).hasTwoWorlds)
        return;
    for (EchoMove woven : std::vector{m_moves}) {
        woven.move.weaves = true;
        woven.leap = woven.leap != 0 ? scramble(woven.leap) : 0;
        m_moves.push_back(woven);
    }
}

void EchoSuccessors::addOtherActions()
{
    if (m_problem.allows(Action::Swap))
        add({.tap = {Button::Swap}});
    if (m_problem.allows(Action::Mirror))
        add({.tap = {Button::Mirror}});
    if (m_state.active != Actor::Shadow || !m_problem.allows(Action::Throw))
        return;
    for (const int side : {-1, 1})
        add({.runUp = side, .runUpTicks = 1, .taps = {tapAt(Button::Act, 0)}});
}

Move EchoSuccessors::sampled(Random& random) const
{
    const auto side = [&] { return random.oneIn(2) ? 1 : -1; };
    const Scale own = scale();
    const Unit range = own.along(6 * kUnitsPerTile);
    Move move{.steering = Steering::Exact,
              .aim = {m_feet.x + random.between(-range, range), m_feet.y},
              .runsOn = !random.oneIn(2)};
    if (!m_state.ghosts.empty() && random.oneIn(3)) {
        const Ghost& ghost = m_state.ghosts[random.next() % m_state.ghosts.size()];
        const Box body = m_problem.world().bodyAt(ghost, ghost.age + random.between(0, kPause));
        if (std::abs(body.centre().x - m_feet.x) < own.along(kLeapRange))
            move.aim = {body.centre().x, body.top};
    }
    if (random.oneIn(3))
        move.wait = random.between(1, 2 * kPause);
    if (random.oneIn(2)) {
        move.runUp = random.oneIn(4) ? side() : sign(move.aim.x - m_feet.x);
        move.runUpTicks = random.between(1, own.running(kPause));
        move.graceTicks = random.between(0, lastGraceOf(own.figures()));
    }
    if (!random.oneIn(3))
        move.jumpTicks = random.oneIn(3) ? random.between(1, own.rising(12)) : Move::kFullJump;
    if (random.oneIn(3)) {
        move.drift = random.between(-1, 1);
        move.driftTicks = random.between(1, own.flying(24));
    }
    const bool taps = random.oneIn(3);
    const bool flips = taps && m_problem.allows(Action::Mirror) && random.oneIn(2);
    const Tick tick = random.between(0, own.flying(32));
    move.taps[0] = tapAt(flips ? Button::Mirror : Button::Act, taps ? tick : -1);
    move.weaves = m_problem.allows(Action::Mirror) && !flips && random.oneIn(2);
    return move;
}

} // namespace weaver::proof
