#pragma once

#include "editor/proof/heuristics/RelaxedPlan.h"
#include "editor/proof/heuristics/SparseTable.h"

#include <unordered_map>

namespace weaver::proof {

/// A subgoal, and the shortest path to its target from the waypoints of its actor.
struct Policy {
    struct Step {
        /// Null at the target, and where there is no way.
        const NavLink* link = nullptr;
        int ticks = std::numeric_limits<int>::max();
    };

    Actor actor = Actor::Aria;
    WaypointIndex target = kNoWaypoint;
    int planLength = 0;
    /// By waypoint.
    const SparseTable<Step>* paths = nullptr;
};

/// The relaxed-plan heuristic: it says what to do next from any state, and how far off that is. The graphs
/// must outlive it.
class PlanHeuristic {
public:
    PlanHeuristic(const NavGraphs& graphs, bool damage) : m_graphs(&graphs), m_damage(damage) {}

    /// Lets later plans look only a few doors ahead, in a level of many. They may then overlook what has to
    /// be fetched long before it is needed.
    void setCourseFrom(const Run& run, Budget& budget) { m_course = courseFrom(*m_graphs, run, budget); }

    struct Plan {
        Hash key = 0;
        /// None if there is no way to win, or if the key's policy is known already.
        std::optional<Subgoal> subgoal;
        bool mayThrow = false;
    };

    /// The dear half of finding a policy, which threads may do together. None if the budget runs out.
    std::optional<Plan> planFrom(const Run& run, Budget& budget) const;
    /// Null if it sees no way to win. It lives as long as the heuristic.
    const Policy* policyOf(const Plan& plan, Budget& budget);

    /// The link to take next. Null if the policy has no way from where its actor is.
    const NavLink* nextLink(const Policy& policy, const State& state) const;
    /// Whether the actor has left a region for good between taking these two links.
    bool hasLeftRegion(const Policy& policy, const NavLink& before, const NavLink& next) const;
    /// About how many ticks are left of the policy, by that link.
    int ticksLeft(const Policy& policy, const NavLink& next, const State& state) const;
    /// Whether a jump that was meant to take that link, to or from a moving platform, came too early or too
    /// late.
    bool missedRide(const Policy& policy, const NavLink& link, const State& after) const;
    /// Whether the policy's actor is at its target.
    bool hasArrived(const Policy& policy, const State& state) const;

    std::size_t bytes() const { return m_bytes; }

private:
    const SparseTable<Policy::Step>& pathsTo(const Subgoal& subgoal, bool mayThrow, Budget& budget);

    const NavGraphs* m_graphs;
    bool m_damage;
    std::optional<Course> m_course;
    std::unordered_map<Hash, std::optional<Policy>> m_policies;
    std::unordered_map<Hash, SparseTable<Policy::Step>> m_paths;
    std::size_t m_bytes = 0;
};

/// A hash of all that a plan depends on, except the actors' waypoints: what is taken, set and pressed, who
/// has arrived, and how many of each limited action are used.
Hash progressOf(const SearchProblem& problem, const Run& run, bool damage);

} // namespace weaver::proof
