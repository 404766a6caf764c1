#pragma once

#include "editor/proof/heuristics/Novelty.h"
#include "editor/proof/moves/EchoSuccessors.h"
#include "editor/proof/search/Search.h"

#include <queue>

#include <deque>
#include <unordered_map>

namespace weaver::proof {

/// Novelty search, for a level with the light: it expands only states that are new in some way. States are
/// sorted into partitions by progress, and within a partition into one open list for each tier of Novelty.
/// Partitions share the work, the nearer to the goal the more, and so do a partition's tiers. So whatever
/// gets through one door is soon tried on the next, and plain answers come before finely timed ones.
class NoveltySearch : public Search {
public:
    /// Both must outlive it. Other seeds give other routes.
    NoveltySearch(const SearchProblem& problem, const Landmarks& landmarks, std::uint64_t seed);

    void forEachState(const StateVisitor& visit) const override;
    std::vector<InputRun> inputsTo(std::uint32_t node) const override;

private:
    using NodeIndex = std::uint32_t;

    struct Node {
        NodeIndex parent = 0;
        /// The time that it took, and a penalty for each cast and each move.
        int cost = 0;
        Novelty::DoorsPassed passed = 0;
        Move move;
        /// Null once it is no longer needed.
        std::unique_ptr<Run> run;
    };

    struct Tier {
        using Entry = std::pair<int, NodeIndex>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        std::int64_t work = 0;
    };

    struct Partition {
        std::array<Tier, Novelty::kTiers> tiers;
        /// The nodes that keep their run, in order. Random moves are tried from these.
        std::vector<NodeIndex> kept;
        std::int64_t randomWork = 0;
        std::int64_t work = 0;
        /// Lower is nearer to a win.
        std::int64_t distance = 0;
    };

    /// How a leap from a landmark has gone so far.
    struct LeapRecord {
        int failures = 0;
        bool succeeded = false;
    };

    bool step(Budget& budget) override;
    Partition& choosePartition();
    void expandNext(Partition& partition, Budget& budget);
    void expand(NodeIndex index, Budget& budget);
    /// Returns where the active actor then stands, unless it lost.
    std::optional<Point> tryMove(NodeIndex from, const Move& move, int penalty, Budget& budget);
    void insert(Node node, bool isSampled);
    std::int64_t distanceOf(const Run& run) const;
    std::size_t bytes() const;

    const Landmarks& m_landmarks;
    EchoSuccessors m_successors;
    Novelty m_novelty;
    Random m_random;
    bool m_shuffles;
    Point m_goal;

    std::deque<Node> m_nodes;
    std::size_t m_runsHeld = 0;
    std::unordered_map<Hash, Partition> m_partitions;
    /// The nearest first.
    std::vector<Partition*> m_ranking;
    std::unordered_map<Hash, LeapRecord> m_leaps;
};

} // namespace weaver::proof
