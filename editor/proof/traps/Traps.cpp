#include "editor/proof/Traps.h"

#include "editor/proof/Prover.h"
#include "editor/proof/explain/Explanation.h"
#include "editor/proof/explain/Impossibility.h"
#include "editor/proof/search/GreedySearch.h"
#include "shared/core/Text.h"
#include "shared/sim/Playback.h"
#include "shared/sim/StateHash.h"
#include "shared/sim/Step.h"

#include <fmt/core.h>

#include <cmath>
#include <deque>
#include <set>

namespace weaver {
namespace {

using namespace proof;

constexpr std::size_t kMostTraps = 10;
constexpr std::size_t kMostOrigins = 64;

/// What was done between two states that is most likely to blame, as "after ...". None if actors only moved.
std::optional<Explanation> describeCause(const World& world, const Run& before, const Run& after)
{
    const auto about = [&](PieceIndex piece, std::string_view how) {
        return Explanation{fmt::format("{} {}", how, describePiece(world, piece)), {world.entity(piece).id}};
    };
    PieceIndex unlocked = kNoPiece;
    after.state.flags.forEachSet(world.wiring().lockedDoors, [&](std::uint32_t flag) {
        if (!before.state.flags.test(flag))
            unlocked = world.wiring().owners[flag];
    });
    if (unlocked != kNoPiece)
        return about(unlocked, "a key is spent on");
    if (after.hurts != before.hurts && after.state.checkpoint != kNoPiece)
        return about(after.state.checkpoint, "damage carries everyone to");
    if (after.state.checkpoint != before.state.checkpoint)
        return about(after.state.checkpoint, "touching");
    return std::nullopt;
}

Explanation describeMove(Actor mover, const Run& before, const Run& after)
{
    const Point feet = after.state.actor(mover).feet;
    const bool drops = feet.y > before.state.actor(mover).feet.y;
    return {fmt::format("{} {} to {}, {}", describeActor(mover), drops ? "drops" : "goes",
                        formatNumber(std::floor(toTiles(feet.x))),
                        formatNumber(std::round(toTiles(feet.y))))};
}

class TrapSearch {
public:
    TrapSearch(const ReachModel& model, const NavGraphs& graphs, Budget& budget, std::vector<Trap>& traps)
        : m_model(model), m_graphs(graphs), m_world(model.world()), m_budget(budget), m_traps(traps)
    {
    }

    /// Returns whether it had the budget to finish.
    bool run()
    {
        const SearchProblem& problem = m_model.problem();
        if (!problem.allows(Action::Cast)) {
            explore(problem, {}, m_budget);
            return !m_budget.exhausted();
        }
        bool finished = true;
        // Exploring does not cast. So it also sets out from along a win, and from a cast on each plate.
        m_origins.emplace_back();
        addOriginsOfAWin();
        for (; !m_origins.empty() && !m_budget.exhausted(); m_origins.pop_front()) {
            Budget share{m_budget, m_budget.left() / (std::ssize(m_origins) + 2) + 1};
            const Origin& origin = m_origins.front();
            explore(*SearchProblem::make(m_world, {}, origin.start), origin.inputs, share);
            finished = finished && !share.exhausted();
        }
        return finished && m_origins.empty();
    }

private:
    using Inputs = std::function<std::vector<InputRun>()>;

    /// A state to explore from, and the way there.
    struct Origin {
        std::optional<Snapshot> start;
        std::vector<InputRun> inputs;
    };

    /// The first stand of a winning route in each further area.
    void addOriginsOfAWin()
    {
        const SearchProblem& problem = m_model.problem();
        Budget share{m_budget, m_budget.left() / 2};
        const std::optional<Replay> route = Prover{problem}.prove(share).route;
        if (!route)
            return;
        State state = problem.start();
        std::set known{m_graphs.areaOf(state, state.active)};
        Replay played;
        Events events;
        for (const InputRun& held : route->inputs) {
            for (Tick tick = 0; tick < held.ticks; ++tick) {
                step(m_world, state, held.input, events);
                played.append(held.input);
                if (state.outcome == Outcome::Running && state.actor(state.active).grounded &&
                    known.insert(m_graphs.areaOf(state, state.active)).second)
                    m_origins.push_back({takeSnapshot(m_world, state), played.inputs});
            }
        }
    }

    /// If the light is on a plate for the first time: the state after it has stood there and cast.
    void addOriginOfACast(Run run, const Inputs& inputs, Budget& budget)
    {
        const State& state = run.state;
        if (state.active != Actor::Light || m_origins.size() >= kMostOrigins)
            return;
        const Box body = m_world.body(state, Actor::Light);
        PieceIndex plate = kNoPiece;
        m_world.forEachNear(body, trait::kWired, state.realm, [&](const Piece& piece, PieceIndex index) {
            if (!piece.has(trait::kOpens) && piece.box.overlaps(body))
                plate = index;
        });
        if (plate == kNoPiece || !m_castsTried.emplace(plate, state.checkpoint, state.ghosts.empty()).second)
            return;

        Replay way{.inputs = inputs()};
        for (const InputRun& held : {InputRun{tuning::kMemoryTicks, {}}, InputRun{1, {Button::Act}}}) {
            if (!hold(run, held, budget))
                return;
            way.append(held.input, held.ticks);
        }
        m_origins.push_back({takeSnapshot(m_world, state), std::move(way.inputs)});
    }

    /// Returns whether play goes on.
    bool hold(Run& run, InputRun held, Budget& budget) const
    {
        budget.spend(std::int64_t{held.ticks} * m_model.problem().tickCost());
        for (Events events; held.ticks > 0; --held.ticks)
            if (m_model.problem().advance(run, held.input, events) != RunStatus::Playing)
                return false;
        return true;
    }

    /// `wayThere` leads from a fresh load to the problem's start.
    void explore(const SearchProblem& problem, const std::vector<InputRun>& wayThere, Budget& budget)
    {
        const auto visit = [&](const Run& before, const Run& run, const Inputs& inputs) {
            const auto fromAFreshLoad = [&] {
                std::vector<InputRun> all = wayThere;
                std::ranges::copy(inputs(), std::back_inserter(all));
                return all;
            };
            addOriginOfACast(run, fromAFreshLoad, budget);
            return m_traps.size() < kMostTraps && !isTrap(before, run, fromAFreshLoad, budget);
        };
        GreedySearch{problem, &m_graphs, {.damage = true, .visit = visit}}.run(budget);
    }

    bool isTrap(const Run& before, const Run& run, const Inputs& inputs, Budget& budget)
    {
        // States that differ only in where the actors stand within their areas can do the same things.
        Hasher kind;
        kind.add(progressOf(m_model.problem(), run, true));
        for (const Actor actor : m_world.actors()) {
            if (!run.state.actor(actor).grounded)
                return false;
            kind.add(m_graphs.areaOf(run.state, actor));
        }
        const auto [known, isNew] = m_unwinnable.try_emplace(kind.value());
        if (!isNew)
            return known->second;

        // A ghost or a memory may still open the way back, but a player who stops to think loses both.
        Run later = run;
        Tick wait = run.state.memory.empty() ? 0 : tuning::kMemoryTicks;
        for (const Ghost& ghost : run.state.ghosts)
            wait = std::max(wait, ghost.endAge() - ghost.age);
        if (!hold(later, {wait, {}}, budget))
            return false;

        known->second = isUnwinnable(m_model, later.state, budget);
        if (known->second) {
            Replay way{.inputs = inputs()};
            if (wait > 0)
                way.append({}, wait);
            report(before, later, std::move(way.inputs), budget);
        }
        return known->second;
    }

    /// The one who could win if it were back at its start. That need not be the one who moved most: an actor
    /// goes on falling after a swap.
    Actor whoIsStuck(const Run& before, const Run& run, Budget& budget)
    {
        std::vector<Actor> actors{m_world.actors().begin(), m_world.actors().end()};
        std::ranges::stable_sort(actors, std::ranges::greater{}, [&](Actor actor) {
            return lengthSquared(run.state.actor(actor).feet - before.state.actor(actor).feet);
        });
        const auto stuck = std::ranges::find_if(actors, [&](Actor actor) {
            State freed = run.state;
            freed.actor(actor) = m_model.problem().start().actor(actor);
            return actors.size() == 1 || !isUnwinnable(m_model, freed, budget);
        });
        return stuck != actors.end() ? *stuck : actors.front();
    }

    void report(const Run& before, const Run& run, std::vector<InputRun> inputs, Budget& budget)
    {
        std::optional<Explanation> blamed = describeCause(m_world, before, run);
        if (!blamed && !m_world.rules().hearts && run.state.checkpoint != kNoPiece) {
            // `respawn` would be the way back, but for a checkpoint that was touched some time ago.
            Run untouched = run;
            untouched.state.checkpoint = kNoPiece;
            if (!isUnwinnable(m_model, untouched.state, budget))
                blamed = describeCause(m_world, untouched, run);
        }
        const Actor actor = blamed ? run.state.active : whoIsStuck(before, run, budget);
        Explanation step = blamed ? *blamed : describeMove(actor, before, run);
        const Point place = run.state.actor(actor).feet;
        // One pit is one trap, whoever falls into it and whatever has been taken by then.
        const WaypointIndex floor = m_graphs.of(m_world.actors().front()).waypointUnder(place);
        const std::string cause =
            !step.entities.empty()
                ? step.entities.front()
                : std::to_string(
                      floor == kNoWaypoint ? 0 : m_graphs.of(m_world.actors().front()).waypoint(floor).area);
        if (!m_causes.emplace(step.entities.empty(), cause).second)
            return;

        Replay replay = m_model.problem().record(std::move(inputs));
        Playback playback{m_world, replay};
        for (Events events; !playback.finished();)
            playback.step(events);
        if (stateHash(m_world, playback.state()) != stateHash(m_world, run.state))
            return;
        replay.expect = Expectation::Lose;

        const Explanation why = describe(m_world, findObstacles(m_model, run.state, budget));
        for (const std::string& id : why.entities)
            if (std::ranges::find(step.entities, id) == step.entities.end())
                step.entities.push_back(id);
        m_traps.push_back({fmt::format("stuck after {}: {}", step.text, why.text), place,
                           std::move(step.entities), std::move(replay)});
    }

    const ReachModel& m_model;
    const NavGraphs& m_graphs;
    const World& m_world;
    Budget& m_budget;
    std::vector<Trap>& m_traps;
    std::unordered_map<Hash, bool> m_unwinnable;
    std::set<std::pair<bool, std::string>> m_causes;
    std::deque<Origin> m_origins;
    /// The plate, the respawn point, and whether it was the only ghost.
    std::set<std::tuple<PieceIndex, PieceIndex, bool>> m_castsTried;
};

} // namespace

TrapReport findTraps(const World& world, std::int64_t budget, const std::stop_token& stop)
{
    TrapReport report;
    Budget work{budget, stop};
    const SearchProblem problem = *SearchProblem::make(world, {});
    const auto model = world.actors().empty() ? std::nullopt : ReachModel::make(problem, work);
    if (model && isUnwinnable(*model, problem.start(), work)) {
        Explanation why = describe(world, findObstacles(*model, problem.start(), work));
        Replay replay = problem.record({});
        replay.expect = Expectation::Lose;
        report.traps.push_back({"stuck from the start: " + why.text,
                                problem.start().actor(problem.start().active).feet, std::move(why.entities),
                                std::move(replay)});
    } else if (const auto graphs = model ? NavGraphs::make(*model, work) : std::nullopt) {
        report.cutShort = !TrapSearch{*model, *graphs, work, report.traps}.run();
    } else {
        report.cutShort = !world.actors().empty();
    }
    report.simulated = work.spent();
    return report;
}

} // namespace weaver
