#include "editor/proof/heuristics/Novelty.h"

#include "editor/proof/problem/Surroundings.h"

namespace weaver::proof {
namespace {

constexpr Tick kRoughTicks = 60;
constexpr Tick kFineTicks = 20;
constexpr Tick kMuchLonger = 60;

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

Novelty::Description Novelty::describe(const Run& run, const GhostForecasts& ghosts, bool isSampled,
                                       DoorsPassed& passed) const
{
    Features features;
    addPlace(run, features, passed);
    addGhosts(run.state, ghosts, passed, features);
    addMemory(run.state, passed, features);
    addSurroundings(run.state, features);

    Description description;
    description.region = features.region.value();
    description.partition = Hasher{features.region}.add(run.state.checkpoint).value();
    description.timeLeft = features.ghostTime + features.memoryTime;
    features.place.add(description.partition);
    const auto add = [&](std::uint8_t tier, std::initializer_list<Hasher> parts, Tick time = 0) {
        Hasher key = features.place;
        for (const Hasher& part : parts)
            key.add(part.value());
        description.keys.add({key.add(tier).value(), time, tier});
    };
    const auto& [region, place, presses, halt, memoryPresses, memoryHalt, rough, fine, ghostTime,
                 memoryTime] = features;
    description.setup =
        Hasher{presses}.add(halt.value()).add(memoryPresses.value()).add(memoryHalt.value()).value();
    if (!isSampled || m_landmarks.of(run.state.actor(run.state.active).feet))
        add(0, {});
    if (!isSampled) {
        add(1, {presses, halt}, ghostTime);
        add(2, {presses, halt, memoryPresses}, ghostTime + memoryTime);
        add(2, {presses, memoryHalt}, ghostTime + memoryTime);
    }
    add(3, {presses, halt, memoryPresses, memoryHalt, rough});
    add(4, {presses, halt, memoryPresses, memoryHalt, rough, fine});
    return description;
}

bool Novelty::isNew(const Description& state) const
{
    return std::ranges::any_of(state.keys, [&](const Description::Key& key) {
        const Tick* seen = m_seen.find(key.hash);
        return seen == nullptr || key.timeLeft >= *seen + kMuchLonger;
    });
}

std::size_t Novelty::see(const Description& state)
{
    std::size_t tier = kTiers;
    for (const Description::Key& key : state.keys) {
        if (const auto [seen, isFirst] = m_seen.insert(key.hash);
            isFirst || key.timeLeft >= seen + kMuchLonger) {
            seen = key.timeLeft;
            tier = std::min<std::size_t>(tier, key.tier);
        }
    }
    return tier;
}

void Novelty::addPlace(const Run& run, Features& features, DoorsPassed& passed) const
{
    const State& state = run.state;
    const Wiring& wiring = m_problem.world().wiring();
    Hasher& place = features.place;
    hashFlags(state, m_problem.progressFlags(), features.region);
    features.region.add(indexOf(state.active));
    hashArrivals(m_problem, state, features.region);
    for (const Action action : kAllActions)
        if (m_problem.task().most[action])
            place.add(run.taken[action]);

    for (const Actor actor : m_problem.world().actors()) {
        const Point feet = state.actor(actor).feet;
        const std::optional<LandmarkIndex> landmark = m_landmarks.of(feet);
        features.region.add(landmark ? m_landmarks[*landmark].zone : 0);
        if (!landmark)
            place.add(feet.x / tuning::pixels(12)).add(feet.y / tuning::pixels(8));
        else if (actor == state.active || m_landmarks[*landmark].has(role::kPresses | role::kInDoor))
            place.add(*landmark);
        else
            features.rough.add(*landmark);
        if (landmark && m_landmarks[*landmark].has(role::kInDoor) && m_problem.world().actors().size() == 1)
            passed.add(m_landmarks[*landmark].door);
    }
    place.add(state.realm == Realm::Mirror);
    hashFlags(state, wiring.gates, features.rough);
}

GhostForecast Novelty::stillOfUse(const State& state, const GhostForecast& forecast, Point from, Tick delay,
                                  const DoorsPassed& passed) const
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
            const bool isBehind = passed.has(index) && !door.overlaps(world.body(state, Actor::Light));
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

void Novelty::addGhosts(const State& state, const GhostForecasts& ghosts, const DoorsPassed& passed,
                        Features& features) const
{
    // An idle ghost matters only behind a busy one, which the next cast will then drop.
    bool anyBusy = false;
    GhostForecast together;
    for (const GhostForecast& forecast : ghosts) {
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

void Novelty::addMemory(const State& state, const DoorsPassed& passed, Features& features) const
{
    if (!m_problem.allows(Action::Cast))
        return;
    const World& world = m_problem.world();
    const Point feet = state.actor(Actor::Light).feet;
    // A ghost from a short memory comes early, but the light can wait before it casts.
    const Tick spare = tuning::kMemoryTicks - state.memory.size();
    features.rough.add(spare > tuning::kMemoryTicks / 2);
    if (state.memory.empty())
        return;
    MemoryForecaster forecaster{world, m_landmarks, state};
    const auto add = [&](PieceIndex shrine, Point from, Tick delay) {
        const GhostForecast forecast = shrine != kNoPiece ? forecaster.at(shrine) : forecaster.plain();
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
        if (std::ranges::binary_search(
                m_landmarks.obstructingCrumble(),
                CrumbleRow{crack.tile.piece, box.top + crack.tile.row * kUnitsPerTile}))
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
