#include "editor/proof/heuristics/RelaxedPlan.h"

#include "editor/proof/heuristics/SparseTable.h"
#include "shared/sim/Pickups.h"
#include "shared/sim/Touches.h"

#include <queue>

#include <algorithm>
#include <map>
#include <set>

namespace weaver::proof {
namespace {

constexpr int kNever = std::numeric_limits<int>::max();
constexpr int kRespawnTicks = 600;
/// How many doors a plan looks along a Course, and how many steps it counts for each one beyond. That must be
/// more than a door really takes, so that a plan is shorter for looking further.
constexpr int kHorizonDoors = 5;
constexpr int kStepsADoor = 8;

/// A fact of the relaxed plan: that an actor is at a waypoint.
struct Fact {
    Actor actor = Actor::Aria;
    WaypointIndex waypoint = kNoWaypoint;

    auto operator<=>(const Fact&) const = default;
};

/// One Dijkstra search over all the actors' graphs, in which a door's links wait until its trigger is
/// reached.
class RelaxedPlanner {
public:
    RelaxedPlanner(const NavGraphs& graphs, const Course* course, const Run& run, bool damage, Budget& budget)
        : m_graphs(graphs),
          m_course(course),
          m_problem(graphs.model().problem()),
          m_world(m_problem.world()),
          m_run(run),
          m_state(run.state),
          m_damage(damage && (!m_world.rules().hearts || m_state.hearts > 1)),
          m_budget(budget)
    {
    }

    std::optional<Subgoal> subgoal() { return search() ? chooseSubgoal() : std::nullopt; }

    std::optional<Course> course()
    {
        if (!search())
            return std::nullopt;
        Course course;
        std::size_t most = 0;
        for (Fact at : m_ends) {
            Course::Way& way = course.ways[indexOf(at.actor)];
            way = {std::vector(m_graphs.of(at.actor).waypoints().size(), -1), at.waypoint};
            std::set<std::uint32_t> doors;
            for (; visitOf(at).link != nullptr; at.waypoint = visitOf(at).link->from) {
                if (waypointOf(at).canBeStoodOn())
                    way.doorsLeft[at.waypoint] = static_cast<int>(doors.size());
                visitOf(at).link->doors.allOpen([&](std::uint32_t flag) {
                    doors.insert(flag);
                    return true;
                });
            }
            most = std::max(most, doors.size());
        }
        return std::cmp_greater(most, 2 * kHorizonDoors) ? std::optional{std::move(course)} : std::nullopt;
    }

private:
    /// Returns whether it wins.
    bool search()
    {
        begin();
        while (!m_queue.empty() && !isWon() && m_budget.spend(1)) {
            const auto [time, fact] = m_queue.top();
            m_queue.pop();
            if (time == visitOf(fact).time && !std::exchange(visitOf(fact).settled, true)) {
                m_now = time;
                settle(fact);
            }
        }
        return isWon();
    }

    struct Visit {
        int time = kNever;
        /// How it was achieved: by this link, or else by a respawn if it has `preconditions`.
        const NavLink* link = nullptr;
        const std::vector<Fact>* preconditions = nullptr;
        bool settled = false;
        /// The actor is there already.
        bool isInitial = false;
        bool planned = false;
        /// If it is planned: how often the way to it leaves a region for good.
        int oneWayLinks = 0;
    };

    struct Door {
        bool isMet = false;
        bool open = false;
        /// What has to be done first.
        std::vector<Fact> preconditions;
        std::vector<const NavLink*> waiting;
    };

    struct LockState {
        /// The first of its keys that is reached.
        std::optional<Fact> key;
        std::vector<std::uint32_t> waitingDoors;
    };

    Visit& visitOf(Fact fact) { return m_visits[indexOf(fact.actor)][fact.waypoint]; }
    const Waypoint& waypointOf(Fact fact) const { return m_graphs.of(fact.actor).waypoint(fact.waypoint); }

    /// A door is looked at only when the search meets it.
    Door& doorOf(Actor actor, std::uint32_t flag)
    {
        Door& door = m_doors[indexOf(actor)][flag];
        if (std::exchange(door.isMet, true))
            return door;
        m_doorsMet[indexOf(actor)].push_back(flag);
        const Wiring& wiring = m_world.wiring();
        if (flag >= wiring.gates.first) {
            const Channel& channel = wiring.channels[(flag - wiring.gates.first) / 2];
            const int set = m_state.flags.count(channel.lasting);
            door.open = set > 0 && (flag == channel.any.flag ||
                                    set == channel.lasting.size() + channel.momentary.size());
            return door;
        }
        const std::uint32_t row = m_world.piece(wiring.owners[flag]).row;
        LockState& lock = m_locks[row];
        if (m_state.flags.test(flag) || keysHeld(m_state, wiring.locks[row]) > 0)
            door.open = true;
        else if (lock.key)
            door = {true, true, {*lock.key}};
        else
            lock.waitingDoors.push_back(flag);
        return door;
    }

    bool mayStill(Action action) const
    {
        return m_problem.allows(action) &&
               m_run.taken[action] < m_problem.task().most[action].value_or(kNever);
    }

    void begin()
    {
        const Wiring& wiring = m_world.wiring();
        for (const Actor actor : m_world.actors())
            if (actor == m_state.active || mayStill(Action::Swap))
                reach({actor, m_graphs.waypointOf(m_state, actor)}, 0, nullptr, nullptr);
        if (m_problem.task().allShards)
            m_shardsLeft = wiring.shards.size() - shardsTaken(m_world, m_state);

        for (const Actor actor : m_world.actors()) {
            const Box body = m_world.body(m_state, actor);
            m_world.forEachNear(body, trait::kWired | trait::kTouched, m_state.realm,
                                [&](const Piece& piece, PieceIndex index) {
                                    const Fact fact{actor, m_graphs.of(actor).waypointOfPiece(index)};
                                    const bool counts =
                                        piece.has(trait::kWired) ||
                                        (piece.type == EntityType::Goal && m_graphs.model().isForAll(index));
                                    if (!counts || fact.waypoint == kNoWaypoint || !piece.box.overlaps(body))
                                        return;
                                    if (piece.type == EntityType::Door)
                                        openFor(actor, piece.flag, {});
                                    reach(fact, -1, nullptr, nullptr);
                                    visitOf(fact).isInitial = true;
                                });
        }
        for (const PieceIndex place : m_problem.meetingPlaces())
            noteArrivalsAt(place);
    }

    /// Those who have arrived have nothing left to do, except that one must still win at a goal.
    void noteArrivalsAt(PieceIndex place)
    {
        const bool isGoal = m_world.piece(place).type == EntityType::Goal;
        if (isGoal && m_graphs.model().isForAll(place))
            return;
        std::vector<Actor> there;
        std::ranges::copy_if(m_world.actors(), std::back_inserter(there),
                             [&](Actor actor) { return hasArrived(m_world, m_state, actor, place); });
        if (isGoal && there.size() == m_world.actors().size()) {
            const auto wins = [&](Actor actor) { return isGoalFor(m_world, place, actor); };
            const auto winner = wins(m_state.active) ? std::ranges::find(there, m_state.active)
                                                     : std::ranges::find_if(there, wins);
            if (winner != there.end())
                there.erase(winner);
        }
        for (const Actor actor : there) {
            const Fact fact{actor, m_graphs.of(actor).waypointOfPiece(place)};
            if (fact.waypoint == kNoWaypoint)
                continue;
            reach(fact, -1, nullptr, nullptr);
            visitOf(fact).isInitial = true;
        }
    }

    void reach(Fact fact, int time, const NavLink* link, const std::vector<Fact>* preconditions)
    {
        if (fact.waypoint == kNoWaypoint || time >= visitOf(fact).time)
            return;
        visitOf(fact) = {time, link, preconditions};
        m_queue.emplace(time, fact);
    }

    void follow(Actor actor, const NavLink& link)
    {
        const bool throws = m_graphs.of(actor).waypoint(link.to).kind == WaypointKind::Firing;
        const auto passes = [&](std::uint32_t flag) {
            Door& door = doorOf(actor, flag);
            if (!door.open)
                door.waiting.push_back(&link);
            return door.open;
        };
        if ((!throws || mayStill(Action::Throw)) && link.doors.allOpen(passes))
            reach({actor, link.to}, m_now + link.cost, &link, nullptr);
    }

    void openFor(Actor actor, std::uint32_t flag, const std::vector<Fact>& preconditions)
    {
        Door& door = doorOf(actor, flag);
        if (std::exchange(door.open, true))
            return;
        door.preconditions = preconditions;
        for (const NavLink* link : std::exchange(door.waiting, {}))
            follow(actor, *link);
    }

    void openToAll(std::uint32_t flag, const std::vector<Fact>& preconditions)
    {
        for (const Actor actor : m_world.actors())
            openFor(actor, flag, preconditions);
    }

    void takeKey(LockState& lock, Fact key)
    {
        if (lock.key)
            return;
        lock.key = key;
        for (const std::uint32_t flag : std::exchange(lock.waitingDoors, {}))
            openToAll(flag, {key});
    }

    /// Who has reached that switch or plate in a way that lets `passer` through its doors.
    std::optional<Fact> presser(std::uint32_t flag, Actor passer)
    {
        const PieceIndex piece = m_world.wiring().owners[flag];
        std::optional<Fact> best;
        for (const Actor actor : m_world.actors()) {
            const Fact fact{actor, m_graphs.of(actor).waypointOfPiece(piece)};
            if (fact.waypoint != kNoWaypoint && visitOf(fact).settled &&
                (flag < m_world.wiring().lasting().end || actor != passer ||
                 m_graphs.model().isBesideItsDoor(piece, actor)) &&
                (!best || visitOf(fact).time < visitOf(*best).time))
                best = fact;
        }
        return best;
    }

    void followChannel(const Channel& channel)
    {
        const int triggers = channel.lasting.size() + channel.momentary.size();
        const int set = m_state.flags.count(channel.lasting);
        m_budget.spend(triggers);
        for (const Actor actor : m_world.actors()) {
            std::vector<Fact> preconditions;
            for (const BitRange range : {channel.lasting, channel.momentary})
                for (std::uint32_t flag = range.first; flag < range.end; ++flag)
                    if (flag >= channel.lasting.end || !m_state.flags.test(flag))
                        if (const auto fact = presser(flag, actor))
                            preconditions.push_back(*fact);
            if (set > 0 || !preconditions.empty())
                openFor(actor, channel.any.flag,
                        {preconditions.begin(), preconditions.begin() + (set > 0 ? 0 : 1)});
            if (triggers > 0 && set + std::ssize(preconditions) == triggers)
                openFor(actor, channel.all.flag, preconditions);
        }
    }

    void settle(Fact fact)
    {
        const Waypoint& waypoint = waypointOf(fact);
        m_budget.spend(std::ssize(waypoint.links) / 8);
        for (const NavLink& link : waypoint.links)
            follow(fact.actor, link);
        if (waypoint.kind == WaypointKind::Harm && m_damage && !m_harm) {
            m_harm = fact;
            respawnAt(m_state.checkpoint, {fact});
            for (const Fact checkpoint : m_checkpoints)
                respawnAt(waypointOf(checkpoint).piece, {checkpoint, fact});
        }
        if (waypoint.kind == WaypointKind::Piece)
            touch(fact, waypoint.piece);
        if (m_course != nullptr && m_ends.empty())
            lookAlongCourse(fact);
    }

    /// Ends the plan once each actor with a way has come far enough along it.
    void lookAlongCourse(Fact fact)
    {
        const Course::Way& way = m_course->ways[indexOf(fact.actor)];
        if (way.doorsLeft.empty() || std::ranges::count(m_horizon, fact.actor, &Fact::actor) > 0)
            return;
        const int left = way.doorsLeft[fact.waypoint];
        std::optional<int>& first = m_doorsLeftAtFirst[indexOf(fact.actor)];
        if (left >= 0 && !first)
            first = left;
        if (fact.waypoint != way.end && (left <= 0 || left > *first - kHorizonDoors))
            return;
        m_horizon.push_back(fact);
        if (std::ssize(m_horizon) < std::ranges::count_if(m_course->ways, [](const Course::Way& any) {
                return !any.doorsLeft.empty();
            }))
            return;
        m_ends = m_horizon;
        for (const Fact end : m_ends)
            m_planLength +=
                kStepsADoor * std::max(0, m_course->ways[indexOf(end.actor)].doorsLeft[end.waypoint]);
    }

    void respawnAt(PieceIndex checkpoint, const std::vector<Fact>& preconditions)
    {
        const auto kept = m_respawns.try_emplace(checkpoint, preconditions).first;
        for (const Actor actor : m_world.actors())
            if (actor == m_state.active || mayStill(Action::Swap))
                reach({actor, m_graphs.of(actor).waypointOfRespawn(checkpoint)}, m_now + kRespawnTicks,
                      nullptr, &kept->second);
    }

    void touch(Fact fact, PieceIndex index)
    {
        const Piece& piece = m_world.piece(index);
        switch (piece.type) {
        case EntityType::Key:
            if (!m_state.flags.test(piece.flag))
                takeKey(m_locks[piece.row], fact);
            break;
        case EntityType::Switch:
        case EntityType::Plate:
            followChannel(m_world.wiring().channels[piece.row]);
            break;
        case EntityType::Door:
            openToAll(piece.flag, {fact});
            break;
        case EntityType::Shard:
            if (m_shardsLeft > 0 && !m_state.flags.test(piece.flag) && m_shardsSeen.insert(index).second) {
                m_shards.push_back(fact);
                --m_shardsLeft;
            }
            break;
        case EntityType::Checkpoint:
            m_checkpoints.push_back(fact);
            if (m_harm)
                respawnAt(index, {fact, *m_harm});
            if (index == m_problem.roomEnd())
                arriveAt(fact, index, m_problem.needsAll());
            break;
        case EntityType::Goal:
            touchGoal(fact, index);
            break;
        default:
            break;
        }
    }

    void touchGoal(Fact fact, PieceIndex goal)
    {
        const std::uint8_t winners = m_graphs.model().winnersAt(goal);
        if (m_problem.needsAll() ? winners != 0 : (winners & bitOf(fact.actor)) != 0)
            arriveAt(fact, goal, m_problem.needsAll() || m_graphs.model().isForAll(goal));
    }

    void arriveAt(Fact fact, PieceIndex end, bool needsAll)
    {
        if (!m_ends.empty())
            return;
        std::vector<Fact>& there = m_arrived[end];
        there.push_back(fact);
        if (!needsAll || there.size() == m_world.actors().size())
            m_ends = there;
    }

    bool isWon() const { return !m_ends.empty() && m_shardsLeft == 0; }

    /// Puts the fact in the plan, after what it needs. Returns whether it is still to do.
    bool require(Fact fact, bool waits, int depth = 0)
    {
        constexpr int kDeepest = 500;
        Visit& visit = visitOf(fact);
        if (visit.isInitial) {
            m_holders |= bitOf(fact.actor);
            return false;
        }
        if (visit.planned || depth > kDeepest)
            return true;
        visit.planned = true;

        // The doors on the way, the last first, each with the place before it.
        std::vector<std::pair<const Door*, Fact>> doors;
        // The first door on the way, and the place just beyond it.
        std::optional<std::uint32_t> firstDoor;
        Fact beyond = fact;
        Fact at = fact;
        for (; visitOf(at).link != nullptr && m_budget.spend(1); at.waypoint = visitOf(at).link->from) {
            const Waypoint& from = waypointOf({at.actor, visitOf(at).link->from});
            visit.oneWayLinks +=
                static_cast<int>(waypointOf(at).canBeStoodOn() && waypointOf(at).region != from.region);
            visitOf(at).link->doors.allOpen([&](std::uint32_t flag) {
                doors.emplace_back(&doorOf(fact.actor, flag), Fact{at.actor, visitOf(at).link->from});
                if (std::exchange(firstDoor, flag) != flag)
                    beyond = at;
                // Spending a key must count as a step forward, although another is then needed.
                const bool locked = flag < m_world.wiring().lockedDoors.end && !m_state.flags.test(flag);
                if (locked && m_locksPassed.insert(flag).second)
                    m_planLength += 2;
                return true;
            });
        }
        if (visitOf(at).preconditions != nullptr) {
            // The checkpoint comes before the harm.
            bool early = false;
            for (const Fact precondition : *visitOf(at).preconditions)
                early = require(precondition, early, depth + 1);
            waits = true;
        }
        for (; !doors.empty(); doors.pop_back()) {
            const auto [door, before] = doors.back();
            for (const Fact precondition : door->preconditions) {
                const Visit& press = visitOf(precondition);
                const bool comesFirst = press.link != nullptr && press.link->isFleeting && !press.planned &&
                                        visitOf(before).link != nullptr && require(before, false, depth + 1);
                waits = require(precondition, comesFirst, depth + 1) || waits;
            }
        }

        ++m_planLength;
        if (!waits)
            m_ready.push_back(fact);
        else if (firstDoor && visitOf(at).preconditions == nullptr)
            passWhileHeld(*firstDoor, beyond);
        return true;
    }

    /// An actor that will need a door later goes through it now, if another is holding it.
    void passWhileHeld(std::uint32_t door, Fact beyond)
    {
        const std::vector<Fact>& holders = doorOf(beyond.actor, door).preconditions;
        const auto holds = [&](Fact holder) {
            return holder.actor != beyond.actor && visitOf(holder).isInitial;
        };
        if (holders.empty() || !std::ranges::all_of(holders, holds) || !waypointOf(beyond).canBeStoodOn() ||
            std::exchange(visitOf(beyond).planned, true))
            return;
        ++m_planLength;
        m_ready.push_back(beyond);
    }

    std::optional<Subgoal> chooseSubgoal()
    {
        for (const Fact shard : m_shards)
            require(shard, false);
        for (const Fact end : m_ends)
            require(end, !m_shards.empty());
        if (m_ready.empty())
            return std::nullopt;

        // Nothing is left behind at a one-way drop. What lasts is done first, the nearest first; then what
        // has to be held, in the order of the plan. An actor that holds something stays if it can.
        const auto urgency = [&](Fact fact) {
            const Waypoint& waypoint = waypointOf(fact);
            const bool ends = std::ranges::find(m_ends, fact) != m_ends.end();
            const bool held = waypoint.piece == kNoPiece ||
                              (m_world.piece(waypoint.piece).has(trait::kWired) &&
                               m_world.piece(waypoint.piece).flag >= m_world.wiring().lasting().end);
            return std::tuple{(m_holders & bitOf(fact.actor)) != 0, ends, visitOf(fact).oneWayLinks, held,
                              held ? 0 : visitOf(fact).time};
        };
        const Fact first = std::ranges::min(m_ready, {}, urgency);
        Subgoal subgoal{first.actor, first.waypoint, m_planLength};
        for (const std::uint32_t flag : m_doorsMet[indexOf(first.actor)])
            if (const Door& door = m_doors[indexOf(first.actor)][flag];
                door.open &&
                std::ranges::all_of(door.preconditions, [&](Fact fact) { return visitOf(fact).isInitial; }))
                subgoal.open.push_back(flag);
        std::ranges::sort(subgoal.open);
        return subgoal;
    }

    const NavGraphs& m_graphs;
    const Course* m_course;
    const SearchProblem& m_problem;
    const World& m_world;
    const Run& m_run;
    const State& m_state;
    bool m_damage;
    Budget& m_budget;

    int m_now = 0;
    using Arrival = std::pair<int, Fact>;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> m_queue;
    std::array<SparseTable<Visit>, kActorCount> m_visits;
    std::array<SparseTable<Door>, kActorCount> m_doors;
    std::array<std::vector<std::uint32_t>, kActorCount> m_doorsMet;
    SparseTable<LockState> m_locks;
    std::optional<Fact> m_harm;
    std::vector<Fact> m_checkpoints;
    std::map<PieceIndex, std::vector<Fact>> m_respawns;
    int m_shardsLeft = 0;
    std::set<PieceIndex> m_shardsSeen;
    std::vector<Fact> m_shards;
    std::map<PieceIndex, std::vector<Fact>> m_arrived;
    std::vector<Fact> m_ends;
    std::array<std::optional<int>, kActorCount> m_doorsLeftAtFirst;
    std::vector<Fact> m_horizon;

    // The plan.
    int m_planLength = 0;
    std::set<std::uint32_t> m_locksPassed;
    std::uint8_t m_holders = 0;
    std::vector<Fact> m_ready;
};

} // namespace

std::optional<Course> courseFrom(const NavGraphs& graphs, const Run& run, Budget& budget)
{
    const SearchProblem& problem = graphs.model().problem();
    const Wiring& wiring = problem.world().wiring();
    if (problem.task().allShards ||
        wiring.lockedDoors.size() + std::ssize(wiring.channels) <= std::int64_t{2} * kHorizonDoors)
        return std::nullopt;
    return RelaxedPlanner{graphs, nullptr, run, false, budget}.course();
}

std::optional<Subgoal> nextSubgoal(const NavGraphs& graphs, const Course* course, const Run& run, bool damage,
                                   Budget& budget)
{
    return RelaxedPlanner{graphs, course, run, damage, budget}.subgoal();
}

} // namespace weaver::proof
