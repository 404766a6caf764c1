#pragma once

#include "editor/proof/heuristics/Novelty.h"
#include "editor/proof/moves/EchoSuccessors.h"

#include <queue>

#include <deque>
#include <unordered_map>

namespace weaver::proof {

/// The search for a level that holds the light. It tries verbs from states that are new in some way. States
/// are sorted into partitions, and within a partition by their tier of Novelty. Each partition gets its share
/// of the work, more if it is nearer to the end, and each tier its share of the partition's: so a door is
/// tried at once with each new thing that comes through the one before, and the plain answers come before the
/// finely timed.
class NoveltySearch {
public:
    /// Both must outlive it. Other seeds give other routes.
    NoveltySearch(const SearchProblem& problem, const Landmarks& landmarks, std::uint64_t seed);

    /// Goes on until it has winning inputs, or the budget runs out. It may be called again.
    std::optional<std::vector<InputRun>> run(Budget& budget);

private:
    using NodeIndex = std::uint32_t;

    struct Node {
        NodeIndex before = 0;
        /// The time that it took, and a fine for each cast and each verb.
        int cost = 0;
        Novelty::DoorsPassed passed = 0;
        Verb verb;
        /// Null once it is no longer needed.
        std::unique_ptr<Run> run;
        bool isKept = false;
    };

    struct Tier {
        using Entry = std::pair<int, NodeIndex>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        std::int64_t work = 0;
    };

    struct Partition {
        std::array<Tier, Novelty::kTiers> tiers;
        /// Nodes from which verbs are drawn at random.
        std::vector<NodeIndex> kept;
        std::int64_t randomWork = 0;
        std::int64_t work = 0;
        /// Lower is nearer to a win.
        std::int64_t distance = 0;
    };

    /// How a leap from a mark has gone so far.
    struct Record {
        int failures = 0;
        bool succeeded = false;
    };

    Partition& choosePartition();
    void takeTurn(Partition& partition, Budget& budget);
    void expand(NodeIndex index, Budget& budget);
    /// Returns where the active actor then stands, unless it lost.
    std::optional<Point> tryVerb(NodeIndex from, const Verb& verb, int fine, Budget& budget);
    void admit(Node node, bool byChance);
    std::int64_t distanceOf(const Run& run) const;
    std::vector<InputRun> inputsOf(NodeIndex from, const Verb& last) const;
    std::size_t bytes() const;

    const SearchProblem& m_problem;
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
    std::unordered_map<Hash, Record> m_leaps;
    std::optional<std::vector<InputRun>> m_route;
};

} // namespace weaver::proof
