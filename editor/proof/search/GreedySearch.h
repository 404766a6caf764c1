#pragma once

#include "editor/proof/moves/PlatformSuccessors.h"

#include <queue>

#include <deque>
#include <functional>

namespace weaver::proof {

struct GreedyOptions {
    /// Whether a route may take damage.
    bool damage = false;
    /// Other seeds give other routes. With 0 the guide's first choice is always tried first.
    std::uint64_t seed = 0;
    /// If given, the search goes on past its wins, to see as much of the level as it can. This is called with
    /// each new kind of state and the one before it, and returns whether to go on from there.
    std::function<bool(const Run& before, const Run& run,
                       const std::function<std::vector<InputRun>()>& inputs)>
        visit;
};

/// A search over moves. States are sorted into buckets by what matters about them: progress, actor, world,
/// tile, and where the things that move nearby are. Turns go to the bucket that the guide likes best and,
/// once that stops paying, to the one that has had the fewest. A bucket's first turn follows the guide, its
/// second tries the plain moves, and the rest try random ones, so the search needs the guide only to be fast.
class GreedySearch {
public:
    /// `graphs` may be null. Both must outlive it.
    GreedySearch(const SearchProblem& problem, const NavGraphs* graphs, GreedyOptions options);

    /// Goes on until it has winning inputs, or the budget runs out. It may be called again.
    std::optional<std::vector<InputRun>> run(Budget& budget);

private:
    /// How a state was come to. The first is the start.
    struct Trail {
        std::uint32_t before = 0;
        Move move;
    };

    struct Node {
        Run run;
        std::uint32_t trail = 0;
        const Policy* policy = nullptr;
        /// The policy's next link, if there is a policy.
        const NavLink* link = nullptr;
        Hash progress = 0;
        /// Errands that were done without the plan getting shorter.
        int credit = 0;
        /// Lower is nearer to a win.
        int score = 0;
        bool followed = false;
    };

    struct Bucket {
        std::vector<Node> nodes;
        int turns = 0;
        bool triedPlain = false;
    };

    /// A waypoint in a queue: what it is ordered by, the bucket, and the bucket's turns at the time.
    using Ticket = std::tuple<std::int64_t, std::uint32_t, int>;
    using Queue = std::priority_queue<Ticket, std::vector<Ticket>, std::greater<>>;

    void enqueue(std::uint32_t index);
    std::optional<std::uint32_t> takeFrom(Queue& queue);
    void takeTurn(std::uint32_t index, bool thorough, Budget& budget);
    /// Returns whether it came to a new bucket that is nearer to a win.
    bool tryMove(const Node& from, const Move& move, bool guided, Budget& budget);
    void assess(Node& node, const Node* parent, Budget& budget);
    Hash bucketOf(const Node& node) const;
    std::vector<InputRun> inputsOf(std::uint32_t trail, const Move& last) const;
    bool isFull() const;

    const SearchProblem& m_problem;
    const NavGraphs* m_graphs;
    GreedyOptions m_options;
    std::optional<PlanHeuristic> m_heuristic;
    Random m_random;
    /// What is steered for where there is no policy.
    Point m_goal;

    std::deque<Trail> m_trails;
    std::deque<Bucket> m_buckets;
    std::unordered_map<Hash, std::uint32_t> m_bucketIndex;
    Queue m_nearest;
    Queue m_leastTried;
    std::size_t m_nodeCount = 0;
    int m_bestScore = std::numeric_limits<int>::max();
    int m_turnsSinceBest = 0;
    bool m_hasWon = false;
    std::optional<std::vector<InputRun>> m_route;
};

} // namespace weaver::proof
