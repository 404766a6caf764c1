#include "editor/proof/heuristics/PlanHeuristic.h"

#include <queue>

#include <algorithm>

namespace weaver::proof {

Hash progressOf(const SearchProblem& problem, const Run& run, bool damage)
{
    const Wiring& wiring = problem.world().wiring();
    Hasher hasher;
    hashFlags(run.state, {problem.progressFlags().first, wiring.gates.end}, hasher);
    // Who stands on a plate or in a door matters as well as that someone does.
    for (const Actor actor : problem.world().actors()) {
        const Box body = problem.world().body(run.state, actor);
        problem.world().forEachNear(body, trait::kWired, run.state.realm,
                                    [&](const Piece& piece, PieceIndex) {
                                        if (piece.flag >= wiring.lasting().end && piece.box.overlaps(body))
                                            hasher.add(indexOf(actor)).add(piece.flag);
                                    });
    }
    for (const Action action : kAllActions)
        if (problem.task().most[action])
            hasher.add(run.taken[action]);
    if (damage)
        hasher.add(run.state.checkpoint);
    hashArrivals(problem, run.state, hasher);
    return hasher.value();
}

std::optional<PlanHeuristic::Plan> PlanHeuristic::planFrom(const Run& run, Budget& budget) const
{
    const SearchProblem& problem = m_graphs->model().problem();
    Hasher key;
    key.add(progressOf(problem, run, m_damage)).add(run.state.hearts == 1);
    if (problem.task().most[Action::Swap])
        key.add(indexOf(run.state.active));
    for (const Actor actor : problem.world().actors())
        key.add(m_graphs->waypointOf(run.state, actor));
    for (const PieceIndex goal :
         m_graphs->model().goals().first(std::min<std::size_t>(4, m_graphs->model().goals().size())))
        for (const Actor actor : problem.world().actors())
            key.add(problem.world().piece(goal).box.overlaps(problem.world().body(run.state, actor)));

    Plan plan{.key = key.value(), .mayThrow = problem.task().most[Action::Throw] != run.taken[Action::Throw]};
    if (!m_policies.contains(plan.key))
        plan.subgoal = nextSubgoal(*m_graphs, m_course ? &*m_course : nullptr, run, m_damage, budget);
    return budget.exhausted() ? std::nullopt : std::optional{std::move(plan)};
}

const Policy* PlanHeuristic::policyOf(const Plan& plan, Budget& budget)
{
    const auto [known, isNew] = m_policies.try_emplace(plan.key);
    m_bytes += isNew ? 2 * sizeof(*known) : 0;
    if (const std::optional<Subgoal>& subgoal = plan.subgoal; isNew && subgoal)
        known->second = Policy{subgoal->actor, subgoal->target, subgoal->planLength,
                               &pathsTo(*subgoal, plan.mayThrow, budget)};
    return known->second ? &*known->second : nullptr;
}

const SparseTable<Policy::Step>& PlanHeuristic::pathsTo(const Subgoal& subgoal, bool mayThrow, Budget& budget)
{
    Hasher key;
    key.add(indexOf(subgoal.actor)).add(subgoal.target).add(mayThrow);
    for (const std::uint32_t flag : subgoal.open)
        key.add(flag);
    SparseTable<Policy::Step>& paths = m_paths[key.value()];
    if (!paths.empty())
        return paths;

    const NavGraph& graph = m_graphs->of(subgoal.actor);
    using Arrival = std::pair<int, WaypointIndex>;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> queue;
    queue.emplace(0, subgoal.target);
    paths[subgoal.target].ticks = 0;
    const auto isOpen = [&](std::uint32_t flag) { return std::ranges::binary_search(subgoal.open, flag); };
    while (!queue.empty()) {
        const auto [ticks, index] = queue.top();
        queue.pop();
        const Waypoint& waypoint = graph.waypoint(index);
        if (ticks != paths[index].ticks || (waypoint.kind == WaypointKind::Firing && !mayThrow))
            continue;
        budget.spend(1 + std::ssize(waypoint.incoming) / 8);
        for (const auto& [from, at] : waypoint.incoming) {
            const NavLink& link = graph.waypoint(from).links[at];
            if (ticks + link.cost < paths[from].ticks && link.doors.allOpen(isOpen)) {
                paths[from] = {&link, ticks + link.cost};
                queue.emplace(ticks + link.cost, from);
            }
        }
    }
    m_bytes += paths.bytes();
    return paths;
}

const NavLink* PlanHeuristic::nextLink(const Policy& policy, const State& state) const
{
    const WaypointIndex waypoint = m_graphs->waypointOf(state, policy.actor);
    return waypoint == kNoWaypoint ? nullptr : (*policy.paths)[waypoint].link;
}

bool PlanHeuristic::hasLeftRegion(const Policy& policy, const NavLink& before, const NavLink& next) const
{
    const NavGraph& graph = m_graphs->of(policy.actor);
    return graph.waypoint(before.from).region != graph.waypoint(next.from).region;
}

int PlanHeuristic::ticksLeft(const Policy& policy, const NavLink& next, const State& state) const
{
    const NavGraph& graph = m_graphs->of(policy.actor);
    return (*policy.paths)[next.to].ticks + next.penalty +
           graph.ticksBetween(state.actor(policy.actor).feet, graph.waypoint(next.to));
}

bool PlanHeuristic::missedRide(const Policy& policy, const NavLink& link, const State& after) const
{
    const NavGraph& graph = m_graphs->of(policy.actor);
    const Waypoint& to = graph.waypoint(link.to);
    const WaypointIndex landed = m_graphs->waypointOf(after, policy.actor);
    if (landed == kNoWaypoint || !to.canBeStoodOn() ||
        (graph.waypoint(link.from).kind != WaypointKind::Ride && to.kind != WaypointKind::Ride))
        return false;
    if (graph.waypoint(landed).kind == WaypointKind::Ride)
        return graph.waypoint(landed).piece == graph.waypoint(link.from).piece;
    return to.kind == WaypointKind::Ride ? (*policy.paths)[landed].ticks > (*policy.paths)[link.to].ticks
                                         : (*policy.paths)[landed].ticks >= (*policy.paths)[link.from].ticks;
}

bool PlanHeuristic::hasArrived(const Policy& policy, const State& state) const
{
    const PieceIndex index = m_graphs->of(policy.actor).waypoint(policy.target).piece;
    if (index == kNoPiece)
        return false;
    if (std::ranges::count(m_graphs->model().problem().meetingPlaces(), index) > 0)
        return weaver::hasArrived(m_graphs->model().world(), state, policy.actor, index);
    const Piece& piece = m_graphs->model().world().piece(index);
    return piece.existsIn(state.realm) &&
           piece.box.overlaps(m_graphs->model().world().body(state, policy.actor));
}

} // namespace weaver::proof
