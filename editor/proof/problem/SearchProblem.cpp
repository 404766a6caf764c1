#include "editor/proof/problem/SearchProblem.h"

#include "editor/proof/CountActions.h"
#include "editor/proof/Parallel.h"
#include "shared/core/Text.h"
#include "shared/level/PieceNames.h"
#include "shared/sim/Pickups.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "shared/sim/RoomStart.h"
#include "shared/sim/Step.h"
#include "shared/sim/Touches.h"

#include <fmt/core.h>

#include <limits>

namespace weaver::proof {
namespace {

template <class Items, class Name>
std::string suggestionFor(std::string_view word, const Items& items, Name name)
{
    std::vector<std::string_view> choices;
    choices.reserve(items.size());
    for (const auto& item : items)
        choices.emplace_back(item.*name);
    return didYouMean(word, choices);
}

Result<std::shared_ptr<const World>> takeOut(const Level& level, std::span<const std::string> ids)
{
    for (const std::string& id : ids)
        if (level.find(id) == nullptr)
            return fail({fmt::format("the level has no entity `{}`{}", id,
                                     suggestionFor(id, level.entities(), &Entity::id))});
    std::vector<Entity> kept;
    for (const Entity& entity : level.entities())
        if (std::ranges::find(ids, entity.id) == ids.end())
            kept.push_back(entity);
    return std::make_shared<const World>(Level{level.properties(), std::move(kept)});
}

/// Fails if the level has no such room, or lacks one of its ends.
Result<const Room*> roomWithEnds(const World& world, const std::string& name)
{
    const Room* room = roomNamed(world.level().properties(), name);
    if (room == nullptr)
        return fail({fmt::format("the level has no room `{}`{}", name,
                                 suggestionFor(name, world.level().properties().rooms, &Room::name))});
    for (const auto& [id, word] : {std::pair{room->from, "start"}, std::pair{room->to, "goal"}}) {
        const Entity* entity = world.level().find(id);
        if (id != word && (entity == nullptr || entity->type != EntityType::Checkpoint))
            return fail({fmt::format("room `{}`: {}", name,
                                     describeMissing("checkpoint", id, id == room->from ? "from" : "to"))});
    }
    return room;
}

/// The room's checkpoint, and the first few goals.
std::vector<PieceIndex> meetingPlacesOf(const World& world, PieceIndex checkpoint)
{
    constexpr std::size_t kMost = 5;
    std::vector<PieceIndex> places;
    if (checkpoint != kNoPiece)
        places.push_back(checkpoint);
    for (PieceIndex index = 0; index < world.pieces().size() && places.size() < kMost; ++index)
        if (world.piece(index).type == EntityType::Goal)
            places.push_back(index);
    return places;
}

int costOfATick(const World& world)
{
    // The most pieces at one place, judged from around a sample of them.
    constexpr std::size_t kSamples = 64;
    std::size_t crowd = 0;
    const std::span<const Piece> pieces = world.pieces();
    for (std::size_t index = 0; pieces.size() > kSamples && index < pieces.size();
         index += pieces.size() / kSamples) {
        std::size_t near = 0;
        world.forEachNear(Box::standingAt(pieces[index].box.centre(), kUnitsPerTile, kUnitsPerTile),
                          std::numeric_limits<Traits>::max(), Realm::Normal,
                          [&](const Piece&, PieceIndex) { ++near; });
        crowd = std::max(crowd, near);
    }
    // A lantern with no plain floor to walk on takes a full turn in every tick.
    const auto stranded = std::ranges::count_if(world.lanterns(), [](const LanternPost& post) {
        return post.home.x <= post.clearLeft || post.home.x >= post.clearRight;
    });
    return static_cast<int>(1 + world.lanterns().size() / 96 + static_cast<std::size_t>(stranded) / 4 +
                            world.wiring().flagCount() / 4096 + crowd / 48);
}

void countEvent(const Event& event, Run& run)
{
    countAction(event, run.taken);
    run.hurts += static_cast<int>(event.kind == EventKind::Hurt);
}

} // namespace

std::size_t allocatedBytesOf(const State& state)
{
    return state.flags.words().size_bytes() + state.lanterns.size() * sizeof(LanternState);
}

Result<SearchProblem> SearchProblem::make(const World& world, const Task& task,
                                          const std::optional<Snapshot>& start)
{
    SearchProblem problem;
    problem.m_world = &world;
    problem.m_task = task;
    problem.m_snapshot = start;
    if (!task.without.empty()) {
        auto reduced = takeOut(world.level(), task.without);
        if (!reduced)
            return fail(reduced.error());
        problem.m_reduced = std::move(*reduced);
        problem.m_world = problem.m_reduced.get();
    }
    if (!task.room.empty()) {
        const auto room = roomWithEnds(problem.world(), task.room);
        if (!room)
            return fail(room.error());
        // The start may name what the task takes out, so it is held to the whole level.
        if (auto fault = start ? std::nullopt : startFaultOf(world, **room))
            return fail({std::move(*fault)});
        problem.m_room = *room;
        problem.m_roomEnd = roomEndOf(problem.world(), **room);
    }
    if (problem.needsAll())
        problem.m_meetingPlaces = meetingPlacesOf(problem.world(), problem.roomEnd());
    const Replay empty{.start = start, .room = task.room};
    problem.m_start = Playback{problem.world(), empty}.state();
    problem.m_tickCost = costOfATick(problem.world());
    return problem;
}

bool SearchProblem::allows(Action action) const
{
    if (m_task.most[action] == 0)
        return false;
    switch (action) {
    case Action::Swap:
        return m_world->actors().size() > 1;
    case Action::Throw:
        return m_world->pieceOf(Actor::Shadow) != kNoPiece;
    case Action::Mirror:
        return m_world->rules().mirrorWorld;
    case Action::Cast:
        return m_world->pieceOf(Actor::Light) != kNoPiece;
    }
    return false;
}

bool SearchProblem::mustWaitBeside(PieceIndex goal, const State& state) const
{
    return needsAll() && goal != kNoPiece && m_world->piece(goal).type == EntityType::Goal &&
           isGoalFor(*m_world, goal, state.active) &&
           std::ranges::any_of(m_world->actors(), [&](Actor other) {
               return other != state.active && !hasArrived(*m_world, state, other, goal);
           });
}

BitRange SearchProblem::progressFlags() const
{
    const Wiring& wiring = m_world->wiring();
    return {m_task.allShards ? wiring.shards.first : wiring.shards.end, wiring.lasting().end};
}

RunStatus SearchProblem::advance(Run& run, Input input, Events& events) const
{
    step(*m_world, run.state, input, events);
    // No event marks the arrival of the last actor at a checkpoint that is set already.
    if (events.empty() && run.state.outcome == Outcome::Running && m_roomEnd.arrive == Arrive::Any)
        return RunStatus::Playing;
    for (const Event& event : events) {
        if (m_exit && event.kind == EventKind::Hurt && event.actor == m_exit->actor &&
            event.place.y > m_world->bounds().bottom &&
            m_exit->isBeyond(Box::standingAt(event.place, m_world->tuningOf(event.actor).width, 1),
                             m_world->bounds()))
            return RunStatus::Won;
        countEvent(event, run);
    }
    return judge(run);
}

RunStatus SearchProblem::judge(const Run& run) const
{
    for (const Action action : kAllActions)
        if (const auto most = m_task.most[action]; most && run.taken[action] > *most)
            return RunStatus::Lost;
    const State& state = run.state;
    if (state.outcome == Outcome::GameOver)
        return RunStatus::Lost;
    if (outcomeInRoom(*m_world, state, m_roomEnd) == Outcome::Running)
        return state.outcome == Outcome::Running ? RunStatus::Playing : RunStatus::Lost;
    const bool lacksShards =
        m_task.allShards && shardsTaken(*m_world, state) < m_world->wiring().shards.size();
    return lacksShards || m_exit ? RunStatus::Lost : RunStatus::Won;
}

Run SearchProblem::play(std::span<const InputRun> inputs, Budget& budget) const
{
    Run run{m_start};
    Events events;
    if (judge(run) != RunStatus::Playing)
        return run;
    for (const InputRun& held : inputs)
        for (Tick tick = 0; tick < held.ticks; ++tick)
            if (!budget.spend(m_tickCost) || advance(run, held.input, events) != RunStatus::Playing)
                return run;
    return run;
}

Run SearchProblem::play(std::span<const InputRun> inputs) const
{
    Budget unlimited{std::numeric_limits<std::int64_t>::max()};
    return play(inputs, unlimited);
}

Replay SearchProblem::record(std::vector<InputRun> inputs) const
{
    return rerecord(*m_world, {.inputs = std::move(inputs), .start = m_snapshot, .room = m_task.room});
}

std::optional<Replay> SearchProblem::certify(std::span<const InputRun> inputs, Run* end) const
{
    Recorder recorder{*m_world, startOf(*m_world, {.start = m_snapshot, .room = m_task.room}), m_task.room};
    Run run;
    bool playsBack = false;
    // One play records the route and holds it to the task. The other is that of a stored replay.
    const Replay stored{.inputs = {inputs.begin(), inputs.end()},
                        .expect = Expectation::Win,
                        .start = recorder.replay().start,
                        .room = m_task.room};
    forEachInParallel(2, {}, [&](std::size_t play) {
        if (play == 1) {
            playsBack = playToEnd(*m_world, stored).passed();
            return;
        }
        Events events;
        for (const InputRun& held : inputs) {
            for (Tick tick = 0; tick < held.ticks && !recorder.finished(); ++tick) {
                recorder.step(held.input, events);
                for (const Event& event : events)
                    countEvent(event, run);
            }
        }
    });
    run.state = recorder.state();
    Replay replay = recorder.replay();
    if (!playsBack || judge(run) != RunStatus::Won || replay.expect != Expectation::Win)
        return std::nullopt;
    if (end != nullptr)
        *end = std::move(run);
    return replay;
}

void hashFlags(const State& state, BitRange flags, Hasher& hasher)
{
    constexpr std::uint32_t kWord = 64;
    for (std::uint32_t flag = flags.first; flag < flags.end;) {
        const std::uint32_t length = std::min(flags.end - flag, kWord - flag % kWord);
        hasher.add(state.flags.words()[flag / kWord] >> (flag % kWord) << (kWord - length));
        flag += length;
    }
}

void hashArrivals(const SearchProblem& problem, const State& state, Hasher& hasher)
{
    for (const PieceIndex place : problem.meetingPlaces())
        for (const Actor actor : problem.world().actors())
            hasher.add(hasArrived(problem.world(), state, actor, place));
}

} // namespace weaver::proof
