#include "editor/proof/Exits.h"

#include "editor/proof/Prover.h"
#include "editor/proof/search/GreedySearch.h"
#include "shared/level/LevelEdit.h"
#include "shared/sim/Cover.h"
#include "shared/sim/Names.h"
#include "shared/sim/Solids.h"
#include "shared/sim/Touches.h"

namespace weaver {
namespace {

using namespace proof;

/// In ticks. The search with no heuristic also gets enough for each tile to cross the level.
constexpr std::int64_t kBlindExitBudget = 15'000;
constexpr std::int64_t kBlindExitBudgetPerTile = 150;
constexpr std::int64_t kGuidedExitBudget = 200'000;

/// The level with the exit as its only goal, so that the solver can plan the way there. A goal that would
/// end the actor's run becomes spikes of the same shape.
World withGoalAt(const World& world, SideExit exit, bool roofed)
{
    LevelEdit edit;
    if (roofed)
        edit.put.push_back(
            {"side exit roof", EntityType::Platform, {0, -1, toTiles(world.bounds().right), 1}});
    Box all = world.bounds();
    for (PieceIndex index = 0; index < world.pieces().size(); ++index) {
        all = all.united(coverOf(world.piece(index), world.paths()));
        if (world.piece(index).type != EntityType::Goal)
            continue;
        if (!isGoalFor(world, index, exit.actor)) {
            edit.remove.push_back(world.entity(index).id);
            continue;
        }
        Entity& spikes = edit.put.emplace_back(world.entity(index)).unset(Field::For);
        const double inset = toTiles(tuning::kSpikesInset);
        const auto [x, y, w, h] = spikes.rect;
        spikes.type = EntityType::Spikes;
        spikes.rect = {x - inset, y - h, w + 2 * inset, 2 * h};
    }
    all = all.grown(8 * kUnitsPerTile);
    const Unit body = world.tuningOf(exit.actor).width;
    const Unit left = exit.side < 0 ? all.left : world.bounds().right + body;
    const Unit right = exit.side < 0 ? -body : all.right;
    const TileRect strip{toTiles(left), toTiles(world.bounds().bottom), toTiles(right - left), 1};
    edit.put.push_back(
        Entity{"side exit", EntityType::Goal, strip}.set(Field::For, std::string{nameOf(exit.actor)}));
    Level level = world.level();
    applyEdit(level, std::move(edit));
    return World{std::move(level)};
}

/// Plays the inputs, and then a fall, and reports the exit if that is where they lead.
ExitReport playExit(const SearchProblem& problem, std::vector<InputRun> inputs)
{
    const World& world = problem.world();
    const SideExit exit = *problem.exit();
    inputs.push_back({3 * kTicksPerSecond, towards(exit.side)});
    Budget paid{std::numeric_limits<std::int64_t>::max()};
    Player player{&problem, &paid, {problem.start()}, Replay{}};
    Box place = world.body(problem.start(), exit.actor);
    Unit floor = place.bottom;
    for (const InputRun& held : inputs) {
        for (Tick tick = 0; tick < held.ticks && player.status == RunStatus::Playing; ++tick) {
            const State& state = player.run.state;
            const Box before = world.body(state, exit.actor);
            floor = state.actor(exit.actor).grounded ? before.bottom : floor;
            player.tick(held.input, false);
            const Box after = world.body(state, exit.actor);
            if (!exit.isBeyond(after, world.bounds()) || exit.isBeyond(before, world.bounds()))
                continue;
            const Unit depth = std::max(0, world.bounds().bottom - before.bottom);
            const Unit drop = sweepY(world, state, before, depth, solidityFor(exit.actor));
            place = before.moved(
                {after.left - before.left, drop < depth ? drop : std::max(0, floor - before.bottom)});
        }
    }
    if (player.status != RunStatus::Won)
        return {};
    Replay replay = problem.record(std::move(player.recording->inputs));
    replay.expect = Expectation::Lose;
    return {Verdict::Solved, place, std::move(replay)};
}

/// Heads straight for the side first, which needs no analysis and finds most exits. Then asks the solver.
ExitReport searchExit(const World& world, const Reach& reach, SideExit exit, const Task& task,
                      const Snapshot& start, const std::stop_token& stop)
{
    const auto seeking = [&](const Task& limits) {
        SearchProblem problem = *SearchProblem::make(world, limits, start);
        problem.seek(exit);
        return problem;
    };
    Task alone = task;
    alone.most[Action::Swap] = 0;
    const SearchProblem direct = seeking(alone);
    // Where lanterns make ticks dear in a level too large to analyse, the long way is left to the second try.
    const bool isCrowded = !reach.complete && direct.tickCost() > 1 && !world.lanterns().empty();
    const std::int64_t tiles = isCrowded ? 0 : world.level().properties().width;
    Budget blind{kBlindExitBudget + kBlindExitBudgetPerTile * tiles, stop};
    if (auto inputs = GreedySearch{direct, nullptr, {}}.run(blind))
        return playExit(direct, std::move(*inputs));
    if (!reach.complete || stop.stop_requested())
        return {};

    const World redirected = withGoalAt(world, exit, direct.allows(Action::Cast));
    const SearchProblem planned = *SearchProblem::make(redirected, task, start);
    Budget guided{kGuidedExitBudget, stop};
    const Proof answer = Prover{planned, {.explains = false}}.prove(guided);
    return answer.route ? playExit(seeking(task), answer.route->inputs) : ExitReport{answer.verdict};
}

} // namespace

ExitReport findExit(const World& world, const Reach& reach, Actor actor, int side,
                    const std::stop_token& stop)
{
    const SideExit exit{actor, side};
    const auto leadsOut = [&](const Box& region) {
        const tuning::ActorTuning& body = world.tuningOf(actor);
        const Unit left = side < 0 ? region.left : region.right - body.width;
        return exit.isBeyond({left, 0, left + body.width, 0}, world.bounds()) &&
               region.top + body.height <= world.bounds().bottom;
    };
    if (reach.complete && std::ranges::none_of(reach.regions[indexOf(actor)], leadsOut))
        return {Verdict::Unsolvable};

    Snapshot start{.active = actor};
    ExitReport report = searchExit(world, reach, exit, {}, start, stop);
    const bool wasRoofed = world.pieceOf(Actor::Light) != kNoPiece;
    if (report.verdict == Verdict::Solved || (report.verdict == Verdict::Unsolvable && !wasRoofed))
        return report;

    // Try again with no casts, and so with no roof. The puzzles on the way may be too hard for this budget,
    // so skip them: take out the doors that may open, and start from the checkpoint nearest the side.
    Unit nearest = side * world.piece(world.pieceOf(actor)).box.left;
    for (PieceIndex index = 0; index < world.pieces().size(); ++index) {
        const Piece& piece = world.piece(index);
        if (piece.type == EntityType::Checkpoint && reach.mayTouch(index) &&
            side * piece.box.left > nearest) {
            nearest = side * piece.box.left;
            start.checkpoint = world.entity(index).id;
        }
    }
    LevelEdit opening;
    for (const PieceIndex door : reach.openDoors[indexOf(actor)])
        opening.remove.push_back(world.entity(door).id);
    // In a level too large to analyse, the lanterns may make each tick too slow to get anywhere.
    for (const LanternPost& lantern : reach.complete ? std::span<const LanternPost>{} : world.lanterns())
        opening.remove.push_back(world.entity(lantern.piece).id);
    const bool skips = !opening.empty() || !start.checkpoint.empty();
    if (!skips && !wasRoofed)
        return report;
    std::optional<World> opened;
    if (!opening.empty()) {
        Level level = world.level();
        applyEdit(level, std::move(opening));
        opened.emplace(std::move(level));
    }
    Task castless;
    castless.most[Action::Cast] = 0;
    ExitReport again = searchExit(opened ? *opened : world, reach, exit, castless, start, stop);
    if (skips)
        again.replay.reset();
    return again.verdict == Verdict::Solved ? again : report;
}

} // namespace weaver
