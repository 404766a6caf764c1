#include "editor/proof/heuristics/RelaxedPlan.h"

#include "shared/sim/Pickups.h"

#include <queue>

#include <algorithm>
#include <map>
#include <set>

namespace weaver::proof {
namespace {

constexpr int kNever = std::numeric_limits<int>::max();
constexpr int kRespawnTicks = 600;

/// An actor at a waypoint.
struct Spot {
    Actor actor = Actor::Aria;
    WaypointIndex waypoint = kNoWaypoint;

    auto operator<=>(const Spot&) const = default;
};

/// One Dijkstra search over all the actors' graphs, in which a door's links wait until its trigger is
/// reached.
class RelaxedPlanner {
public:
    RelaxedPlanner(const NavGraphs& graphs, const Run& run, bool damage, Budget& budget)
        : m_graphs(graphs),
          m_problem(graphs.terrain().problem()),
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
            const auto [time, spot] = m_queue.top();
            m_queue.pop();
            if (time == visitOf(spot).time && !std::exchange(visitOf(spot).settled, true)) {
                m_now = time;
                settle(spot);
            }
        }
        return isWon() ? chooseSubgoal() : std::nullopt;
    }

private:
    struct Visit {
        int time = kNever;
        /// How it was come to: by this link, or else by a respawn if it has `causes`.
        const NavLink* link = nullptr;
        const std::vector<Spot>* causes = nullptr;
        bool settled = false;
        /// The actor is there already.
        bool holds = false;
        bool planned = false;
        /// If it is planned: how often the way to it leaves a region for good.
        int partings = 0;
    };

    struct Door {
        bool open = false;
        /// What has to be done first.
        std::vector<Spot> causes;
        std::vector<const NavLink*> waiting;
    };

    Visit& visitOf(Spot spot) { return m_visits[indexOf(spot.actor)][spot.waypoint]; }
    const Waypoint& waypointOf(Spot spot) const { return m_graphs.of(spot.actor).waypoint(spot.waypoint); }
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
            const Box body = m_state.body(actor);
            m_world.forEachNear(body, trait::kWired | trait::kTouched, m_state.realm,
                                [&](const Piece& piece, PieceIndex index) {
                                    const Spot spot{actor, m_graphs.of(actor).waypointOfPiece(index)};
                                    const bool counts =
                                        piece.has(trait::kWired) || (piece.type == EntityType::Goal &&
                                                                     m_graphs.terrain().isForAll(index));
                                    if (!counts || spot.waypoint == kNoWaypoint || !piece.box.overlaps(body))
                                        return;
                                    if (piece.type == EntityType::Door)
                                        openFor(actor, piece.flag, {});
                                    reach(spot, -1, nullptr, nullptr);
                                    visitOf(spot).holds = true;
                                });
        }
    }

    void reach(Spot spot, int time, const NavLink* link, const std::vector<Spot>* causes)
    {
        if (spot.waypoint == kNoWaypoint || time >= visitOf(spot).time)
            return;
        visitOf(spot) = {time, link, causes};
        m_queue.emplace(time, spot);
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

    void openFor(Actor actor, std::uint32_t flag, const std::vector<Spot>& causes)
    {
        Door& door = doorOf(actor, flag);
        if (std::exchange(door.open, true))
            return;
        door.causes = causes;
        for (const NavLink* link : std::exchange(door.waiting, {}))
            follow(actor, *link);
    }

    void openToAll(std::uint32_t flag, const std::vector<Spot>& causes)
    {
        for (const Actor actor : m_world.actors())
            openFor(actor, flag, causes);
    }

    void unlock(const Lock& lock, const std::vector<Spot>& causes)
    {
        m_budget.spend(lock.doors.size());
        for (std::uint32_t flag = lock.doors.first; flag < lock.doors.end; ++flag)
            openToAll(flag, causes);
    }

    /// Who has reached that switch or plate in a way that lets `passer` through its doors.
    std::optional<Spot> presser(std::uint32_t flag, Actor passer)
    {
        const PieceIndex piece = m_world.wiring().owners[flag];
        std::optional<Spot> best;
        for (const Actor actor : m_world.actors()) {
            const Spot spot{actor, m_graphs.of(actor).waypointOfPiece(piece)};
            if (spot.waypoint != kNoWaypoint && visitOf(spot).settled &&
                (flag < m_world.wiring().lasting().end || actor != passer ||
                 m_graphs.terrain().isBesideItsDoor(piece, actor)) &&
                (!best || visitOf(spot).time < visitOf(*best).time))
                best = spot;
        }
        return best;
    }

    void followChannel(const Channel& channel)
    {
        const int triggers = channel.lasting.size() + channel.momentary.size();
        const int set = m_state.flags.count(channel.lasting);
        m_budget.spend(triggers);
        for (const Actor actor : m_world.actors()) {
            std::vector<Spot> causes;
            for (const BitRange range : {channel.lasting, channel.momentary})
                for (std::uint32_t flag = range.first; flag < range.end; ++flag)
                    if (flag >= channel.lasting.end || !m_state.flags.test(flag))
                        if (const auto spot = presser(flag, actor))
                            causes.push_back(*spot);
            if (set > 0 || !causes.empty())
                openFor(actor, channel.any.flag, {causes.begin(), causes.begin() + (set > 0 ? 0 : 1)});
            if (triggers > 0 && set + std::ssize(causes) == triggers)
                openFor(actor, channel.all.flag, causes);
        }
    }

    void settle(Spot spot)
    {
        const Waypoint& waypoint = waypointOf(spot);
        m_budget.spend(std::ssize(waypoint.links) / 8);
        for (const NavLink& link : waypoint.links)
            follow(spot.actor, link);
        if (waypoint.kind == WaypointKind::Harm && m_damage && !m_harm) {
            m_harm = spot;
            respawnAt(m_state.checkpoint, {spot});
            for (const Spot checkpoint : m_checkpoints)
                respawnAt(waypointOf(checkpoint).piece, {checkpoint, spot});
        }
        if (waypoint.kind == WaypointKind::Piece)
            touch(spot, waypoint.piece);
    }

    void respawnAt(PieceIndex checkpoint, const std::vector<Spot>& causes)
    {
        const auto kept = m_respawns.try_emplace(checkpoint, causes).first;
        for (const Actor actor : m_world.actors())
            if (actor == m_state.active || mayStill(Action::Swap))
                reach({actor, m_graphs.of(actor).waypointOfRespawn(checkpoint)}, m_now + kRespawnTicks,
                      nullptr, &kept->second);
    }

    void touch(Spot spot, PieceIndex index)
    {
        const Piece& piece = m_world.piece(index);
        switch (piece.type) {
        case EntityType::Key:
            if (!m_state.flags.test(piece.flag))
                unlock(m_world.wiring().locks[piece.row], {spot});
            break;
        case EntityType::Switch:
        case EntityType::Plate:
            followChannel(m_world.wiring().channels[piece.row]);
            break;
        case EntityType::Door:
            openToAll(piece.flag, {spot});
            break;
        case EntityType::Shard:
            if (m_shardsLeft > 0 && !m_state.flags.test(piece.flag) && m_shardsSeen.insert(index).second) {
                m_shards.push_back(spot);
                --m_shardsLeft;
            }
            break;
        case EntityType::Checkpoint:
            m_checkpoints.push_back(spot);
            if (m_harm)
                respawnAt(index, {spot, *m_harm});
            if (index == m_problem.roomEnd() && m_ends.empty())
                m_ends = {spot};
            break;
        case EntityType::Goal:
            touchGoal(spot, index);
            break;
        default:
            break;
        }
    }

    void touchGoal(Spot spot, PieceIndex goal)
    {
        if (!m_ends.empty() || (m_graphs.terrain().winnersAt(goal) & bitOf(spot.actor)) == 0)
            return;
        std::vector<Spot>& there = m_atGoals[goal];
        there.push_back(spot);
        if (!m_graphs.terrain().isForAll(goal) || there.size() == m_world.actors().size())
            m_ends = there;
    }

    bool isWon() const { return !m_ends.empty() && m_shardsLeft == 0; }

    /// Puts the spot in the plan, after what it needs. Returns whether it is still to do.
    bool require(Spot spot, bool waits, int depth = 0)
    {
        constexpr int kDeepest = 500;
        Visit& visit = visitOf(spot);
        if (visit.holds) {
            m_holders |= bitOf(spot.actor);
            return false;
        }
        if (visit.planned || depth > kDeepest)
            return true;
        visit.planned = true;

        std::vector<const std::vector<Spot>*> needs;
        Spot at = spot;
        for (; visitOf(at).link != nullptr && m_budget.spend(1); at.waypoint = visitOf(at).link->from) {
            const Waypoint& from = waypointOf({at.actor, visitOf(at).link->from});
            visit.partings +=
                static_cast<int>(waypointOf(at).bearsWeight() && waypointOf(at).region != from.region);
            visitOf(at).link->doors.allOpen([&](std::uint32_t flag) {
                needs.push_back(&doorOf(spot.actor, flag).causes);
                // Spending a key must count as a step forward, although another is then needed.
                const bool locked = flag < m_world.wiring().lockedDoors.end && !m_state.flags.test(flag);
                if (locked && m_locksPassed.insert(flag).second)
                    m_steps += 2;
                return true;
            });
        }
        if (visitOf(at).causes != nullptr) {
            // The checkpoint comes before the harm.
            bool early = false;
            for (const Spot cause : *visitOf(at).causes)
                early = require(cause, early, depth + 1);
            waits = true;
        }
        for (; !needs.empty(); needs.pop_back())
            for (const Spot cause : *needs.back())
                waits = require(cause, false, depth + 1) || waits;

        ++m_steps;
        if (!waits)
            m_ready.push_back(spot);
        return true;
    }

    std::optional<Subgoal> chooseSubgoal()
    {
        for (const Spot shard : m_shards)
            require(shard, false);
        for (const Spot end : m_ends)
            require(end, !m_shards.empty());
        if (m_ready.empty())
            return std::nullopt;

        // Nothing is left behind at a one-way drop. What lasts is done first, the nearest first; then what
        // has to be held, in the order of the plan. An actor that holds something stays if it can.
        const auto urgency = [&](Spot spot) {
            const Waypoint& waypoint = waypointOf(spot);
            const bool ends = std::ranges::find(m_ends, spot) != m_ends.end();
            const bool held = waypoint.piece == kNoPiece ||
                              (m_world.piece(waypoint.piece).has(trait::kWired) &&
                               m_world.piece(waypoint.piece).flag >= m_world.wiring().lasting().end);
            return std::tuple{(m_holders & bitOf(spot.actor)) != 0, ends, visitOf(spot).partings, held,
                              held ? 0 : visitOf(spot).time};
        };
        const Spot first = std::ranges::min(m_ready, {}, urgency);
        Subgoal subgoal{first.actor, first.waypoint, m_steps};
        for (const auto& [flag, door] : m_doors[indexOf(first.actor)])
            if (door.open && std::ranges::all_of(door.causes, [&](Spot spot) { return visitOf(spot).holds; }))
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
    using Arrival = std::pair<int, Spot>;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> m_queue;
    std::array<std::vector<Visit>, kActorCount> m_visits;
    std::array<std::map<std::uint32_t, Door>, kActorCount> m_doors;
    std::optional<Spot> m_harm;
    std::vector<Spot> m_checkpoints;
    std::map<PieceIndex, std::vector<Spot>> m_respawns;
    int m_shardsLeft = 0;
    std::set<PieceIndex> m_shardsSeen;
    std::vector<Spot> m_shards;
    std::map<PieceIndex, std::vector<Spot>> m_atGoals;
    std::vector<Spot> m_ends;

    // The plan.
    int m_steps = 0;
    std::set<std::uint32_t> m_locksPassed;
    std::uint8_t m_holders = 0;
    std::vector<Spot> m_ready;
};

} // namespace

std::optional<Subgoal> nextSubgoal(const NavGraphs& graphs, const Run& run, bool damage, Budget& budget)
{
    return RelaxedPlanner{graphs, run, damage, budget}.run();
}

} // namespace weaver::proof
