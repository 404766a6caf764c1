#include "editor/proof/heuristics/Novelty.h"

#include "editor/proof/problem/Surroundings.h"

namespace weaver::proof {
namespace {

constexpr Tick kRoughTicks = 60;
constexpr Tick kFineTicks = 20;
constexpr Tick kMuchLonger = 60;

Novelty::DoorsPassed bitOfDoor(PieceIndex door)
{
    return Novelty::DoorsPassed{1} << (door % 64);
}

/// A lower bound on the ticks that the actor needs to get there.
Tick ticksTo(const World& world, const Box& box, Point from, Actor actor)
{
    const Unit way = std::max(box.left - from.x, from.x - box.right) - world.tuningOf(actor).width / 2;
    return std::max(way, 0) / world.tuningOf(actor).run;
}

} // namespace

Novelty::Novelty(const SearchProblem& problem, const Landmarks& landmarks)
    : m_problem(problem), m_landmarks(landmarks), m_doors(problem.world().wiring().channels.size())
{
    const std::span<const Piece> pieces = problem.world().pieces();
    for (PieceIndex index = 0; index < pieces.size(); ++index)
        if (pieces[index].type == EntityType::Door)
            m_doors[pieces[index].row].push_back(index);
}

Novelty::Evaluation Novelty::evaluate(const Run& run, bool isSampled, DoorsPassed& passed)
{
    Features features;
    addPlace(run, features, passed);
    addGhosts(run.state, passed, features);
    addMemory(run.state, passed, features);
    addSurroundings(run.state, features);

    Evaluation evaluation{.partition = features.partition.value(),
                          .timeLeft = features.ghostTime + features.memoryTime};
    const auto see = [&](std::size_t tier, std::initializer_list<Hasher> parts, Tick time = 0) {
        Hasher key = features.place;
        for (const Hasher& part : parts)
            key.add(part.value());
        const auto [seen, isNew] = m_seen.try_emplace(key.add(tier).value(), time);
        if (isNew || time >= seen->second + kMuchLonger) {
            seen->second = time;
            evaluation.tier = std::min(evaluation.tier, tier);
        }
    };
    const auto& [partition, place, presses, halt, memoryPresses, memoryHalt, rough, fine, ghostTime,
                 memoryTime] = features;
    if (!isSampled || m_landmarks.of(run.state.actor(run.state.active).feet))
        see(0, {});
    if (!isSampled) {
        see(1, {presses, halt}, ghostTime);
        see(2, {presses, halt, memoryPresses}, ghostTime + memoryTime);
        see(2, {presses, memoryHalt}, ghostTime + memoryTime);
    }
    see(3, {presses, halt, memoryPresses, memoryHalt, rough});
    see(4, {presses, halt, memoryPresses, memoryHalt, rough, fine});
    return evaluation;
}

std::size_t Novelty::bytes() const
{
    return m_seen.size() * 5 * sizeof(Hash);
}

void Novelty::addPlace(const Run& run, Features& features, DoorsPassed& passed) const
{
    const State& state = run.state;
    const Wiring& wiring = m_problem.world().wiring();
    Hasher& place = features.place;
    state.flags.forEachSet(m_problem.progressFlags(),
                           [&](std::uint32_t flag) { features.partition.add(flag); });
    features.partition.add(state.checkpoint).add(indexOf(state.active));
    hashArrivals(m_problem, state, features.partition);
    for (const Action action : kAllActions)
        if (m_problem.task().most[action])
            place.add(run.taken[action]);

    for (const Actor actor : m_problem.world().actors()) {
        const Point feet = state.actor(actor).feet;
        const std::optional<LandmarkIndex> landmark = m_landmarks.of(feet);
        features.partition.add(landmark ? m_landmarks[*landmark].zone : 0);
        if (!landmark)
            place.add(feet.x / tuning::pixels(12)).add(feet.y / tuning::pixels(8));
        else if (actor == state.active || m_landmarks[*landmark].has(role::kPresses | role::kInDoor))
            place.add(*landmark);
        else
            features.rough.add(*landmark);
        if (landmark && m_landmarks[*landmark].has(role::kInDoor) && m_problem.world().actors().size() == 1)
            passed |= bitOfDoor(m_landmarks[*landmark].door);
    }
    place.add(features.partition.value()).add(state.realm == Realm::Mirror);
    state.flags.forEachSet(wiring.gates, [&](std::uint32_t flag) { features.rough.add(flag); });
}

GhostForecast Novelty::stillOfUse(const State& state, const GhostForecast& forecast, Point from, Tick delay,
                                  DoorsPassed passed) const
{
    const World& world = m_problem.world();
    const auto isInTime = [&](const Box& box, Tick until) {
        return std::ranges::any_of(world.actors(), [&](Actor actor) {
            return until >= (actor == Actor::Light ? delay + ticksTo(world, box, from, actor)
                                                   : ticksTo(world, box, state.actor(actor).feet, actor));
        });
    };
    GhostForecast useful;
    for (const PlatePress& press : forecast.presses) {
        const Piece& plate = world.piece(press.plate);
        if (plate.has(trait::kCrumbles)) {
            useful.presses.add(press);
            continue;
        }
        const auto waitsForIt = [&](PieceIndex index) {
            const Box& door = world.piece(index).box;
            const bool isBehind =
                (passed & bitOfDoor(index)) != 0 && !door.overlaps(world.body(state, Actor::Light));
            return !isBehind && isInTime(door, press.to);
        };
        const bool latches = plate.flag < world.wiring().lasting().end;
        if (latches ? !state.flags.test(plate.flag) : std::ranges::any_of(m_doors[plate.row], waitsForIt))
            useful.presses.add(press);
    }
    for (const GhostHalt& halt : forecast.halts)
        if (isInTime({halt.feet.x, halt.feet.y, halt.feet.x, halt.feet.y}, halt.to))
            useful.halts.add(halt);
    return useful;
}

void Novelty::addGhosts(const State& state, DoorsPassed passed, Features& features) const
{
    // An idle ghost matters only behind a busy one, which the next cast will then drop.
    bool anyBusy = false;
    GhostForecast together;
    for (const Ghost& ghost : state.ghosts) {
        const GhostForecast forecast = forecastOf(m_problem.world(), m_landmarks, ghost, state.realm);
        const GhostForecast useful = stillOfUse(state, forecast, state.actor(Actor::Light).feet, 0, passed);
        if (anyBusy)
            features.ghostPresses.add(together.presses.empty() ? kNoPiece : together.presses.end()[-1].plate);
        anyBusy = anyBusy || !useful.empty();
        for (const PlatePress& press : useful.presses)
            together.presses.add(press);
        for (const GhostHalt& halt : useful.halts)
            together.halts.add(halt);
        if (anyBusy)
            useful.hashInFull(features.rough.add("ghost"), kRoughTicks);
        forecast.hashInFull(features.fine, kFineTicks);
    }
    together.hashPressSummary(features.ghostPresses);
    together.hashBestHalt(features.ghostHalt);
    features.ghostTime = together.timeLeft();
}

void Novelty::addMemory(const State& state, DoorsPassed passed, Features& features) const
{
    if (!m_problem.allows(Action::Cast))
        return;
    const World& world = m_problem.world();
    const Point feet = state.actor(Actor::Light).feet;
    // A ghost from a short memory comes early, but the light can wait before it casts.
    const Tick spare = tuning::kMemoryTicks - state.memory.size();
    features.rough.add(spare > tuning::kMemoryTicks / 2);
    const auto add = [&](PieceIndex shrine, Point from, Tick delay) {
        const GhostForecast forecast = forecastOfMemory(world, m_landmarks, state, shrine);
        const GhostForecast useful = stillOfUse(state, forecast, from, delay - spare, passed);
        if (!useful.presses.empty())
            useful.hashPressSummary(features.memoryPresses.add(shrine));
        if (!useful.halts.empty())
            useful.hashBestHalt(features.memoryHalt);
        features.memoryTime += useful.timeLeft();
        forecast.hashInFull(features.fine, 2 * kFineTicks);
    };
    add(kNoPiece, feet, 0);
    const Box near = world.body(state, Actor::Light).grown(memoryRunOf(world));
    for (const PieceIndex shrine : m_landmarks.shrines())
        if (const Box& box = world.piece(shrine).box; box.overlaps(near))
            add(shrine, {std::clamp(feet.x, box.left, box.right), feet.y},
                ticksTo(world, box, feet, Actor::Light));
}

void Novelty::addSurroundings(const State& state, Features& features) const
{
    const World& world = m_problem.world();
    const Box near = world.body(state, state.active).grown(kUnitsPerTile);
    for (const Crack& crack : state.cracks.all()) {
        const Box& box = world.piece(crack.tile.piece).box;
        const bool broken = crack.isBrokenAt(state.tick);
        features.rough.add(crack.tile.piece).add(broken);
        if (std::ranges::binary_search(m_landmarks.obstructingCrumble(), crack.tile.piece))
            features.ghostPresses.add(crack.tile.piece).add(crack.tile.column).add(broken);
        if (box.overlaps(near) && !broken)
            features.fine.add(crack.ageAt(state.tick) / (kFineTicks / 2));
    }
    if (world.paths().empty() && world.lanterns().empty())
        return;
    const Surroundings around = surroundingsOf(world, state);
    for (const Path* path : around.paths)
        if (path != nullptr)
            features.rough.add(path->phaseAt(state.tick) /
                               (std::int64_t{2} * kUnitsPerTile * kTicksPerSecond));
    if (around.lantern != nullptr)
        features.rough.add(around.lantern->x / (2 * kUnitsPerTile))
            .add(around.lantern->mode == LanternMode::Stunned);
}

} // namespace weaver::proof
