#include "editor/proof/Traps.h"

#include "editor/proof/Needs.h"
#include "editor/proof/Prover.h"
#include "editor/proof/Shares.h"
#include "editor/proof/explain/Explanation.h"
#include "editor/proof/explain/FineDisproof.h"
#include "editor/proof/explain/Impossibility.h"
#include "editor/proof/search/GreedySearch.h"
#include "shared/core/StableSort.h"
#include "shared/core/Text.h"
#include "shared/level/RoomAreas.h"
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
/// Origins that are explored at once do not learn from each other.
constexpr std::size_t kOriginsAtOnce = 4;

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

/// What some searches have found.
struct TrapLog {
    /// Whether it is a place, and that place or else an id.
    using Cause = std::pair<bool, std::string>;

    TrapReport report;
    /// Of each trap.
    std::vector<Cause> causes;

    bool has(const Cause& cause) const { return std::ranges::count(causes, cause) > 0; }
    bool isFull() const { return causes.size() >= kMostTraps; }

    void add(Cause cause, Trap trap)
    {
        if (isFull() || has(cause))
            return;
        causes.push_back(std::move(cause));
        report.traps.push_back(std::move(trap));
    }

    void merge(TrapLog other)
    {
        for (std::size_t index = 0; index < other.causes.size(); ++index)
            add(std::move(other.causes[index]), std::move(other.report.traps[index]));
        report.cutShort = report.cutShort || other.report.cutShort;
    }
};

/// "stuck", or "stuck in room `Hall`".
std::string stuckIn(const SearchProblem& problem)
{
    return problem.room() != nullptr ? fmt::format("stuck in room `{}`", problem.room()->name) : "stuck";
}

std::string roomOfTrap(const SearchProblem& problem, Point feet)
{
    const Room* room = problem.room() != nullptr
                           ? problem.room()
                           : roomAround(problem.world().level().properties(),
                                        Box::standingAt(feet, kUnitsPerTile, kUnitsPerTile));
    return room != nullptr ? room->name : "";
}

class TrapSearch {
public:
    TrapSearch(const ReachModel& model, const NavGraphs& graphs)
        : m_model(model), m_graphs(graphs), m_world(model.world())
    {
    }

    TrapLog run(Budget& budget) &&
    {
        const SearchProblem& problem = m_model.problem();
        if (problem.allows(Action::Cast)) {
            // Exploring does not cast. So it also sets out from along a win, and from a cast on each plate.
            m_origins.emplace_back();
            addOriginsOfAWin(budget);
            while (!m_origins.empty() && !budget.exhausted())
                exploreOrigins(budget);
            m_log.report.cutShort = m_log.report.cutShort || !m_origins.empty();
        } else {
            explore(problem, {}, budget);
        }
        return std::move(m_log);
    }

private:
    using Inputs = std::function<std::vector<InputRun>()>;
    /// The plate, the respawn point, and whether it was the only ghost.
    using CastKind = std::tuple<PieceIndex, PieceIndex, bool>;

    /// A state to explore from, and the way there.
    struct Origin {
        std::optional<Snapshot> start;
        std::vector<InputRun> inputs;
        /// If the way ends with a cast.
        CastKind cast;
    };

    /// Explores from the next few origins, each in a copy of this search, and takes in what they find.
    void exploreOrigins(Budget& budget)
    {
        const std::vector<std::int64_t> each(std::min(m_origins.size(), kOriginsAtOnce),
                                             budget.left() / (std::ssize(m_origins) + 2) + 1);
        std::deque<Origin> waiting = std::exchange(m_origins, {});
        std::vector<TrapSearch> copies(each.size(), *this);
        spendInParallel(budget, each, [&](std::size_t index, Budget& share) {
            const Origin& origin = waiting[index];
            copies[index].explore(*SearchProblem::make(m_world, m_model.problem().task(), origin.start),
                                  origin.inputs, share);
            return false;
        });
        waiting.erase(waiting.begin(), waiting.begin() + std::ssize(each));
        for (TrapSearch& copy : copies) {
            for (Origin& origin : copy.m_origins)
                if (waiting.size() < kMostOrigins && m_castsTried.insert(origin.cast).second)
                    waiting.push_back(std::move(origin));
            m_unwinnable.merge(copy.m_unwinnable);
            m_log.merge(std::move(copy.m_log));
        }
        m_origins = std::move(waiting);
    }

    /// The first stand of a winning route in each further area.
    void addOriginsOfAWin(Budget& budget)
    {
        const SearchProblem& problem = m_model.problem();
        Budget share{budget, budget.left() / 2};
        const std::optional<Replay> route = Prover{problem, {.explains = false}}.prove(share).route;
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
        const CastKind cast{plate, state.checkpoint, state.ghosts.empty()};
        if (plate == kNoPiece || !m_castsTried.insert(cast).second)
            return;

        Replay way{.inputs = inputs()};
        for (const InputRun& held : {InputRun{tuning::kMemoryTicks, {}}, InputRun{1, {Button::Act}}}) {
            if (!hold(run, held, budget))
                return;
            way.append(held.input, held.ticks);
        }
        m_origins.push_back({takeSnapshot(m_world, state), std::move(way.inputs), cast});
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

    /// Whether a room's search goes on from there. An actor that starts outside the area may go anywhere.
    bool staysInRoom(const State& state) const
    {
        const Room* room = m_model.problem().room();
        return room == nullptr || !room->area ||
               m_world.body(state, state.active).overlaps(room->area->box()) ||
               !m_world.body(m_model.problem().start(), state.active).overlaps(room->area->box());
    }

    /// `wayThere` leads from where the search began to the problem's start.
    void explore(const SearchProblem& problem, const std::vector<InputRun>& wayThere, Budget& budget)
    {
        const auto visit = [&](const Run& before, const Run& run, const Inputs& inputs) {
            const auto wholeWay = [&] {
                std::vector<InputRun> all = wayThere;
                std::ranges::copy(inputs(), std::back_inserter(all));
                return all;
            };
            // What an actor does after it has passed the room's end belongs to the next room.
            if (problem.roomEnd() != kNoPiece && run.state.checkpoint == problem.roomEnd())
                return false;
            addOriginOfACast(run, wholeWay, budget);
            return !m_log.isFull() && !isTrap(before, run, wholeWay, budget) && staysInRoom(run.state);
        };
        GreedySearch{problem, &m_graphs, {.damage = true, .visit = visit}}.run(budget);
        m_log.report.cutShort = m_log.report.cutShort || budget.exhausted();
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
        stableSort(actors, std::ranges::greater{}, [&](Actor actor) {
            return lengthSquared(run.state.actor(actor).feet - before.state.actor(actor).feet);
        });
        const auto stuck = std::ranges::find_if(actors, [&](Actor actor) {
            State freed = run.state;
            freed.actor(actor) = m_model.problem().start().actor(actor);
            return actors.size() == 1 || !isUnwinnable(m_model, freed, budget);
        });
        return stuck != actors.end() ? *stuck : actors.front();
    }

    /// Names the area under that place by its first floor, so that every search of a level names it alike.
    std::string pitAt(Point place) const
    {
        const NavGraph& graph = m_graphs.of(m_world.actors().front());
        const WaypointIndex floor = graph.waypointUnder(place);
        if (floor == kNoWaypoint)
            return {};
        const Point first =
            std::ranges::find(graph.waypoints(), graph.waypoint(floor).area, &Waypoint::area)->aim;
        return fmt::format("{} {}", first.x, first.y);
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
        const TrapLog::Cause cause{step.entities.empty(),
                                   step.entities.empty() ? pitAt(place) : step.entities.front()};
        if (m_log.has(cause))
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
        m_log.add(cause,
                  {fmt::format("{} after {}: {}", stuckIn(m_model.problem()), step.text, why.text), place,
                   std::move(step.entities), std::move(replay), roomOfTrap(m_model.problem(), place)});
    }

    const ReachModel& m_model;
    const NavGraphs& m_graphs;
    const World& m_world;
    TrapLog m_log;
    std::unordered_map<Hash, bool> m_unwinnable;
    std::deque<Origin> m_origins;
    std::set<CastKind> m_castsTried;
};

/// A problem with no win at all is one trap, if `reportsNoWin`.
TrapLog searchForTraps(const SearchProblem& problem, bool reportsNoWin, Budget& budget)
{
    const World& world = problem.world();
    const State& start = problem.start();
    const auto model = world.actors().empty() ? std::nullopt : ReachModel::make(problem, budget);
    TrapLog log;
    const bool isLost = model && isUnwinnable(*model, start, budget);
    const std::optional<Obstacles> finely = model && !isLost ? disproveFinely(problem, budget) : std::nullopt;
    if (isLost || finely) {
        if (!reportsNoWin)
            return log;
        Explanation why = describe(world, finely ? *finely : findObstacles(*model, start, budget));
        Replay replay = problem.record({});
        replay.expect = Expectation::Lose;
        const Point place = start.actor(start.active).feet;
        log.add({}, {fmt::format("{} from the start: {}", stuckIn(problem), why.text), place,
                     std::move(why.entities), std::move(replay), roomOfTrap(problem, place)});
    } else if (const auto graphs = model ? NavGraphs::make(*model, budget) : std::nullopt) {
        log = TrapSearch{*model, *graphs}.run(budget);
    } else {
        log.report.cutShort = !world.actors().empty();
    }
    return log;
}

} // namespace

TrapReport findTraps(const World& world, std::int64_t budget, const std::stop_token& stop)
{
    // The search of the whole level covers the other rooms.
    std::vector<const Room*> rooms;
    for (const Room& room : world.level().properties().rooms)
        if ((room.start || room.arrive == Arrive::All) && !room.name.empty() && isKnownByName(world, room))
            rooms.push_back(&room);

    std::vector<std::int64_t> limits(rooms.size() + 1,
                                     budget / 3 / std::max<std::int64_t>(std::ssize(rooms), 1));
    limits.front() = rooms.empty() ? budget : budget / 3 * 2;
    std::vector<TrapLog> logs(limits.size());
    Budget work{budget, stop};
    logs.resize(spendInParallel(work, limits, [&](std::size_t index, Budget& share) {
        TrapLog& own = logs[index];
        if (index == 0)
            own = searchForTraps(*SearchProblem::make(world, {}), true, share);
        else if (!share.spend(std::ssize(world.pieces())))
            own.report.cutShort = true;
        else if (const auto problem = SearchProblem::make(world, {rooms[index - 1]->name}))
            own = searchForTraps(*problem, false, share);
        // A level that cannot be won is that one trap.
        return index == 0 && !own.report.traps.empty() && own.report.traps.front().replay.inputs.empty();
    }));
    TrapLog log;
    for (TrapLog& own : logs)
        log.merge(std::move(own));
    log.report.simulated = work.spent();
    return std::move(log.report);
}

Result<TrapReport> findTrapsIn(const World& world, const std::string& room, std::int64_t budget,
                               const std::stop_token& stop)
{
    const Result<SearchProblem> problem = SearchProblem::make(world, {room});
    if (!problem)
        return fail(problem.error());
    Budget work{budget, stop};
    TrapLog log = searchForTraps(*problem, true, work);
    log.report.simulated = work.spent();
    return std::move(log.report);
}

} // namespace weaver
