#include "editor/proof/search/Ladders.h"

#include "editor/proof/problem/Scale.h"
#include "editor/proof/problem/Surroundings.h"
#include "shared/sim/Echoes.h"
#include "shared/sim/Solids.h"

namespace weaver::proof {
namespace {

/// How long the search must have stalled before it tries ladders at steps and edges, and anywhere.
constexpr std::array<std::int64_t, 2> kStallsForLadders{500'000, 1'500'000};
/// How far a ladder at a step or an edge may lean back over its own floor.
constexpr Unit kMostLean = 5 * kUnitsPerTile / 2;

/// Each jumps from the footing, casts on the way up, and steers back to `home`.
std::vector<Move> castsFrom(const Scale& scale, const Arc& arc, Point home)
{
    const Tick high =
        std::max(0, arc.ticksToClear(arc.rise() - scale.figures().height - tuning::pixels(8)) - 1);
    const Tick late = lastGraceOf(scale.figures()) / 2;
    std::vector<Move> moves;
    const auto add = [&](int side, Tick grace, Tick cast) {
        moves.push_back({.steering = Steering::Exact,
                         .runUp = side,
                         .runUpTicks = side != 0 ? scale.running(16) : 0,
                         .graceTicks = grace,
                         .jumpTicks = Move::kFullJump,
                         .aim = home,
                         .taps = {tapAt(Button::Act, cast)}});
    };
    for (const Tick cast : {high, high / 3, 0}) {
        add(0, 0, cast);
        for (const int side : {-1, 1})
            add(side, late, cast);
    }
    for (const int side : {-1, 1})
        add(side, 0, 0);
    return moves;
}

/// Gets the light onto its newest ghost, whose top will come to rest at `top` in so many ticks.
void boardNewestGhost(Player& player, const Arc& arc, Point top, Tick ticks)
{
    const State& state = player.run.state;
    const Tick arrival = state.tick + ticks;
    const int hurts = player.run.hurts;
    const auto waitUntil = [&](Tick tick) {
        while (state.tick < tick && player.status == RunStatus::Playing && player.run.hurts == hurts)
            player.tick({}, false);
        return player.status == RunStatus::Playing && player.run.hurts == hurts;
    };
    constexpr Tick kSpare = 4;
    if (!waitUntil(arrival + kSpare - arc.ticksToSink(top.y - player.actor().feet.y)))
        return;
    // A ghost that replays the last climb has often picked the light up already.
    if (ghostUnder(player.problem->world(), state) != state.ghosts.end() - 1)
        playMove(player, {.steering = Steering::Exact, .jumpTicks = Move::kFullJump, .aim = top});
    waitUntil(arrival + 1);
}

} // namespace

Ladders::Ladders(const SearchProblem& problem, const Landmarks& landmarks)
    : m_problem(problem), m_landmarks(landmarks), m_goal(goalPointOf(problem))
{
}

Hash Ladders::placeOf(const State& state, Point feet) const
{
    Hasher hasher;
    hashFlags(state, m_problem.progressFlags(), hasher);
    return hasher.add(state.realm == Realm::Mirror)
        .add(feet.x / (kUnitsPerTile * 3 / 4))
        .add(feet.y / kUnitsPerTile)
        .value();
}

void Ladders::enqueue(Footing footing, const State& state, int stage)
{
    const Point way = m_goal - state.actor(Actor::Light).feet;
    footing.order = std::abs(way.x) + std::abs(way.y) - (std::int64_t{stage} << 32);
    m_open[footing.isFree ? 1 : 0].push(footing);
}

void Ladders::addBase(std::uint32_t node, const Run& run, int stage)
{
    const Point feet = run.state.actor(Actor::Light).feet;
    const std::optional<LandmarkIndex> landmark = m_landmarks.of(feet);
    if (landmark && run.state.active == Actor::Light && m_problem.allows(Action::Cast) &&
        m_problem.moveFilter() == nullptr)
        enqueue({.node = node, .base = feet, .isFree = !m_landmarks[*landmark].has(role::kStep)}, run.state,
                stage);
}

bool Ladders::addRung(std::uint32_t node, const Run& run, int stage, Footing from)
{
    if (!m_places.insert(placeOf(run.state, run.state.actor(Actor::Light).feet)).second)
        return false;
    from.node = node;
    enqueue(from, run.state, stage);
    return true;
}

std::optional<Ladders::Footing> Ladders::next(std::int64_t stalledTicks)
{
    for (std::size_t kind = 0; kind < m_open.size() && stalledTicks >= kStallsForLadders[kind]; ++kind) {
        if (m_open[kind].empty())
            continue;
        const Footing footing = m_open[kind].top();
        m_open[kind].pop();
        return footing;
    }
    return std::nullopt;
}

bool Ladders::isWorthBoarding(const Footing& footing, const State& state, Point top) const
{
    const World& world = m_problem.world();
    const Box body = world.tuningOf(Actor::Light).bodyAt(top);
    const Floor& floor = m_landmarks.floors()[*m_landmarks.floors().at(footing.base)];
    const bool leansBack = floor.nearest(top.x) == top.x && std::abs(top.x - footing.base.x) > kMostLean;
    return (footing.isFree || !leansBack) && body.overlaps(world.bounds().grown(2 * kUnitsPerTile)) &&
           m_places.find(placeOf(state, top)) == nullptr &&
           solidOverlapping(world, state, body, solidityFor(Actor::Light)) == kNoPiece;
}

std::vector<Ladders::Rung> Ladders::climb(const Footing& footing, const Run& from, Budget& budget) const
{
    const World& world = m_problem.world();
    const Arc& arc = m_landmarks.arcOf(Actor::Light);
    Point home = from.state.actor(Actor::Light).feet;
    if (const Ghost* under = ghostUnder(world, from.state))
        home.x = under->feet().x;

    std::vector<Rung> rungs;
    const auto addRungOf = [&](Player& player) {
        Rung& rung = rungs.emplace_back(Rung{std::move(player.run), player.status == RunStatus::Won});
        for (const InputRun& held : player.recording->inputs)
            rung.inputs.insert(rung.inputs.end(), static_cast<std::size_t>(held.ticks), held.input);
    };
    const Scale scale{world, Actor::Light};
    // The goal may hang over no floor, and then no other move makes for it.
    if (std::abs(m_goal.x - home.x) < 2 * scale.figures().jumpLength()) {
        for (const Tick ticks : {0, scale.running(16)}) {
            Player player{&m_problem, &budget, from, Replay{}};
            playMove(player, {.steering = Steering::Exact,
                              .runUp = sign(m_goal.x - home.x),
                              .runUpTicks = ticks,
                              .graceTicks = Move::kLastGrace,
                              .jumpTicks = Move::kFullJump,
                              .aim = m_goal});
            if (player.status == RunStatus::Won)
                addRungOf(player);
        }
    }
    for (const Move& cast : castsFrom(scale, arc, home)) {
        Player player{&m_problem, &budget, from, Replay{}};
        const State& state = player.run.state;
        const auto plays = [&] {
            return player.status == RunStatus::Playing && player.run.hurts == from.hurts;
        };
        playMove(player, cast);
        if (!plays() || player.actor().feet.y != home.y ||
            player.run.taken[Action::Cast] == from.taken[Action::Cast] || state.ghosts.empty())
            continue;
        const Ghost& ghost = state.ghosts[state.ghosts.size() - 1];
        const Tick arrival = expectedArrival(world, ghost, state.realm);
        const Box rest = world.bodyAt(ghost, arrival);
        const Point top{rest.centre().x, rest.top};
        if (home.y - top.y >= arc.rise() || !isWorthBoarding(footing, state, top))
            continue;
        boardNewestGhost(player, arc, top, arrival - ghost.age);
        if (player.status == RunStatus::Won ||
            (plays() && player.actor().grounded && player.actor().feet.y == top.y))
            addRungOf(player);
    }
    return rungs;
}

} // namespace weaver::proof
