#pragma once

#include "editor/proof/moves/PlatformSuccessors.h"
#include "editor/proof/search/Search.h"

#include <queue>

#include <deque>
#include <functional>

namespace weaver::proof {

struct GreedyOptions {
    /// Whether a route may take damage.
    bool damage = false;
    /// Other seeds give other routes. With 0 the heuristic's first choice is always tried first.
    std::uint64_t seed = 0;
    /// If given, the search goes on past its wins, to see as much of the level as it can. This is called with
    /// each new kind of state and the one before it, and returns whether to go on from there.
    std::function<bool(const Run& before, const Run& run,
                       const std::function<std::vector<InputRun>()>& inputs)>
        visit;
};

/// Greedy best-first search over moves, isPreferred by a relaxed plan. States are sorted into buckets by
/// progress, actor, world, tile, and where the nearby moving things are. It expands the bucket with the best
/// estimate and, once that stalls, alternates with the least expanded one. A bucket first gets the preferred
/// moves, then the basic ones, and then random ones, so the search needs its heuristic only to be fast.
class GreedySearch : public Search {
public:
    /// `graphs` may be null. Both must outlive it.
    GreedySearch(const SearchProblem& problem, const NavGraphs* graphs, GreedyOptions options);

    void forEachState(const StateVisitor& visit) const override;
    std::vector<InputRun> inputsTo(std::uint32_t node) const override;

private:
    /// The last move of the path to a state. The states themselves may be dropped, but these are all kept.
    struct Edge {
        std::uint32_t parent = 0;
        Move move;
    };

    struct Node {
        Run run;
        std::uint32_t edge = 0;
        const Policy* policy = nullptr;
        /// The policy's next link, if there is a policy.
        const NavLink* link = nullptr;
        Hash progress = 0;
        /// How much the plan has grown while it was triedPreferred. It is taken off the estimate.
        int planGrowth = 0;
        /// Lower is nearer to a win.
        int estimate = 0;
        bool triedPreferred = false;
    };

    struct Bucket {
        std::vector<Node> nodes;
        int expansions = 0;
        bool triedBasic = false;
    };

    /// The sort key, the bucket, and how often that had been expanded at the time.
    using OpenEntry = std::tuple<std::int64_t, std::uint32_t, int>;
    using OpenList = std::priority_queue<OpenEntry, std::vector<OpenEntry>, std::greater<>>;

    bool step(Budget& budget) override;
    void enqueue(std::uint32_t index);
    std::optional<std::uint32_t> pop(OpenList& list);
    void expand(std::uint32_t index, bool explores, Budget& budget);
    /// Returns whether it came to a new bucket that is nearer to a win.
    bool tryMove(const Node& from, const Move& move, bool isPreferred, Budget& budget);
    void evaluate(Node& node, const Node* parent, Budget& budget);
    Hash bucketOf(const Node& node) const;
    bool isFull() const;

    const NavGraphs* m_graphs;
    GreedyOptions m_options;
    std::optional<PlanHeuristic> m_heuristic;
    Random m_random;
    /// Without a policy, the estimate is the distance to this.
    Point m_goal;

    std::deque<Edge> m_edges;
    std::deque<Bucket> m_buckets;
    std::unordered_map<Hash, std::uint32_t> m_bucketIndex;
    OpenList m_byEstimate;
    OpenList m_byExpansions;
    std::size_t m_nodeCount = 0;
    int m_bestEstimate = std::numeric_limits<int>::max();
    int m_sinceBest = 0;
    bool m_hasWon = false;
};

} // namespace weaver::proof
