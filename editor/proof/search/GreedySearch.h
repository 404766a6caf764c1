#pragma once

#include "editor/proof/heuristics/HashTable.h"
#include "editor/proof/moves/PlatformSuccessors.h"
#include "editor/proof/moves/RouteGuide.h"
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
    /// Routes to follow where they still hold.
    std::span<const Replay* const> known;
};

/// Greedy best-first search over moves, guided by a relaxed plan. States are sorted into buckets by
/// progress, actor, world, tile, and where the nearby moving things are. It expands the bucket with the best
/// estimate and, once that stalls, alternates with the least expanded one. A bucket first gets the preferred
/// moves, then the basic ones, and then random ones, so the search needs its heuristic only to be fast.
/// The longer it has stalled, the more buckets it expands at once, on several threads.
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
        std::vector<InputRun> inputs;
    };

    struct Node {
        Run run;
        std::uint32_t edge = 0;
        const Policy* policy = nullptr;
        /// The policy's next link, if there is a policy.
        const NavLink* link = nullptr;
        Hash progress = 0;
        /// How much the plan has grown while it was followed. It is taken off the estimate.
        int planGrowth = 0;
        /// Lower is nearer to a win.
        std::int64_t estimate = 0;
        bool triedPreferred = false;
    };

    struct Bucket {
        std::vector<Node> nodes;
        int expansions = 0;
        bool triedBasic = false;
    };

    /// A move that has been played, with as much of its evaluation as needs no change to the search.
    struct Successor {
        Node node;
        std::vector<InputRun> inputs;
        bool hasWon = false;
        /// Its part of the bucket's key that owes nothing to the plan.
        Hash place = 0;
        /// It has done a step of its parent's plan, or gone one way for good.
        bool hasMovedOn = false;
        /// If its parent's policy no longer serves.
        std::optional<PlanHeuristic::Plan> plan;
    };

    /// A node that is to be expanded.
    struct Choice {
        std::uint32_t bucket = 0;
        Node node;
        bool prefers = false;
        bool explores = false;
        bool isBasic = false;
    };

    /// Moves to play from one node.
    struct MovesFrom {
        const Node* from = nullptr;
        std::span<const Move> moves;
        bool arePreferred = false;
    };

    /// The sort key, the bucket, and how often that had been expanded at the time.
    using OpenEntry = std::tuple<std::int64_t, std::uint32_t, int>;
    using OpenList = std::priority_queue<OpenEntry, std::vector<OpenEntry>, std::greater<>>;

    bool step(Budget& budget) override;
    /// The inputs of the path that ends in that edge, and then `last`.
    std::vector<InputRun> inputsVia(std::uint32_t edge, std::span<const InputRun> last) const;
    void addEdge(std::uint32_t parent, const Successor& successor);
    bool addRoot(Budget& budget);
    void enqueue(std::uint32_t index);
    std::optional<std::uint32_t> pop(OpenList& list);
    std::optional<Choice> choose();
    /// Tries the preferred moves only until one advances.
    void expandOne(const Choice& choice, Budget& budget);
    void expandTogether(std::span<Choice> choices, Budget& budget);
    /// Plays the moves on several threads, and then inserts their successors in order.
    void tryAtOnce(std::span<const MovesFrom> all, Budget& budget);
    /// None if the move is of no use.
    std::optional<Successor> generate(const Node& from, const Move& move, bool isPreferred,
                                      Expansion& expansion) const;
    bool isSamePlan(const Node& node, const Node& parent) const;
    /// These two evaluate a successor. The first returns false if the budget runs out.
    bool locate(Successor& successor, const Node* parent, Budget& budget) const;
    void estimate(Successor& successor, const Node* parent, Budget& budget);
    /// Returns whether it came to a new bucket that is nearer to a win.
    bool insert(const Node& from, Successor& successor, Budget& budget);
    /// Plays the moves of a known route, from that node on.
    RouteGuide::Advance followerFrom(const Node& from, Budget& budget);
    Hash placeOf(const Node& node) const;
    bool isFull() const;

    const NavGraphs* m_graphs;
    GreedyOptions m_options;
    std::optional<PlanHeuristic> m_heuristic;
    RouteGuide m_guide;
    /// The best node so far, until the known routes have been tried from it.
    std::optional<Node> m_toJoin;
    Random m_random;
    /// Without a policy, the estimate is the distance to this.
    Point m_goal;

    std::deque<Edge> m_edges;
    std::deque<Bucket> m_buckets;
    HashTable<std::uint32_t> m_bucketIndex;
    OpenList m_byEstimate;
    OpenList m_byExpansions;
    std::size_t m_nodeCount = 0;
    std::size_t m_edgeBytes = 0;
    std::int64_t m_bestEstimate = std::numeric_limits<std::int64_t>::max();
    int m_sinceBest = 0;
    /// The expansions while it was stalled. Each new best takes some off.
    int m_stalls = 0;
    bool m_hasWon = false;
};

} // namespace weaver::proof
