#include "editor/proof/heuristics/RelaxedPlan.h"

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
    RelaxedPlanner(const NavGraphs& graphs, const Run& run, bool damage, Budget& budget)
        : m_graphs(graphs),
          m_problem(graphs.model().problem()),
          m_world(m_problem.world()),
          m_run(run),
          m_state(run.state),
          m_damage(damage && (!m_world.rules().hearts || m_state.hearts > 1)),
          m_budget(budget)
    {
    }

    std::optional<Subgoal> run()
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
        return isWon() ? chooseSubgoal() : std::nullopt;
    }

private:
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
        bool open = false;
        /// What has to be done first.
        std::vector<Fact> preconditions;
        std::vector<const NavLink*> waiting;
    };

    Visit& visitOf(Fact fact) { return m_visits[indexOf(fact.actor)][fact.waypoint]; }
    const Waypoint& waypointOf(Fact fact) const { return m_graphs.of(fact.actor).waypoint(fact.waypoint); }
    Door& doorOf(Actor actor, std::uint32_t flag) { return m_doors[indexOf(actor)][flag]; }

    bool mayStill(Action action) const
    {
        return m_problem.allows(action) &&
               m_run.taken[action] < m_problem.task().most[action].value_or(kNever);
    }

    void begin()
    {
        const Wiring& wiring = m_world.wiring();
        m_budget.spend(wiring.flagCount() / 4);
        for (const Actor actor : m_world.actors()) {
            const NavGraph& graph = m_graphs.of(actor);
            m_visits[indexOf(actor)].resize(graph.waypoints().size());
            m_budget.spend(std::ssize(graph.waypoints()) / 16);
            if (actor == m_state.active || mayStill(Action::Swap))
                reach({actor, m_graphs.waypointOf(m_state, actor)}, 0, nullptr, nullptr);
        }
        m_state.flags.forEachSet(wiring.lockedDoors, [&](std::uint32_t flag) { openToAll(flag, {}); });
        for (const Lock& lock : wiring.locks)
            if (keysHeld(m_state, lock) > 0)
                unlock(lock, {});
        for (const Channel& channel : wiring.channels)
            followChannel(channel);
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

    void unlock(const Lock& lock, const std::vector<Fact>& preconditions)
    {
        m_budget.spend(lock.doors.size());
        for (std::uint32_t flag = lock.doors.first; flag < lock.doors.end; ++flag)
            openToAll(flag, preconditions);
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
                unlock(m_world.wiring().locks[piece.row], {fact});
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

        std::vector<const std::vector<Fact>*> needs;
        Fact at = fact;
        for (; visitOf(at).link != nullptr && m_budget.spend(1); at.waypoint = visitOf(at).link->from) {
            const Waypoint& from = waypointOf({at.actor, visitOf(at).link->from});
            visit.oneWayLinks +=
                static_cast<int>(waypointOf(at).canBeStoodOn() && waypointOf(at).region != from.region);
            visitOf(at).link->doors.allOpen([&](std::uint32_t flag) {
                needs.push_back(&doorOf(fact.actor, flag).preconditions);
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
        for (; !needs.empty(); needs.pop_back())
            for (const Fact precondition : *needs.back())
                waits = require(precondition, false, depth + 1) || waits;

        ++m_planLength;
        if (!waits)
            m_ready.push_back(fact);
        return true;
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
        for (const auto& [flag, door] : m_doors[indexOf(first.actor)])
            if (door.open &&
                std::ranges::all_of(door.preconditions, [&](Fact fact) { return visitOf(fact).isInitial; }))
                subgoal.open.push_back(flag);
        return subgoal;
    }

    const NavGraphs& m_graphs;
    const SearchProblem& m_problem;
    const World& m_world;
    const Run& m_run;
    const State& m_state;
    bool m_damage;
    Budget& m_budget;

    int m_now = 0;
    using Arrival = std::pair<int, Fact>;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> m_queue;
    std::array<std::vector<Visit>, kActorCount> m_visits;
    std::array<std::map<std::uint32_t, Door>, kActorCount> m_doors;
    std::optional<Fact> m_harm;
    std::vector<Fact> m_checkpoints;
    std::map<PieceIndex, std::vector<Fact>> m_respawns;
    int m_shardsLeft = 0;
    std::set<PieceIndex> m_shardsSeen;
    std::vector<Fact> m_shards;
    std::map<PieceIndex, std::vector<Fact>> m_arrived;
    std::vector<Fact> m_ends;

    // The plan.
    int m_planLength = 0;
    std::set<std::uint32_t> m_locksPassed;
    std::uint8_t m_holders = 0;
    std::vector<Fact> m_ready;
};

} // namespace

std::optional<Subgoal> nextSubgoal(const NavGraphs& graphs, const Run& run, bool damage, Budget& budget)
{
    return RelaxedPlanner{graphs, run, damage, budget}.run();
}

} // namespace weaver::proof
