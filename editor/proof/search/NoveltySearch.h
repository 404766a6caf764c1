#pragma once

#include "editor/proof/heuristics/Novelty.h"
#include "editor/proof/moves/EchoSuccessors.h"
#include "editor/proof/moves/RouteGuide.h"
#include "editor/proof/search/Ladders.h"
#include "editor/proof/search/Search.h"

#include <queue>

#include <deque>
#include <unordered_map>

namespace weaver::proof {

/// Novelty search, for a level with the light: it expands only states that are new in some way. States are
/// sorted into partitions by progress, and within a partition into one open list for each tier of Novelty.
/// Partitions share the work, the nearer to the goal the more, and so do a partition's tiers. So whatever
/// gets through one door is soon tried on the next, and plain answers come before finely timed ones. The
/// rooms before the latest checkpoint get little work. A long search expands many states at once, on several
/// threads.
class NoveltySearch : public Search {
public:
    /// The problem and the landmarks must outlive it. Other seeds give other routes. It follows the `known`
    /// routes where they still hold.
    NoveltySearch(const SearchProblem& problem, const Landmarks& landmarks, std::uint64_t seed,
                  std::span<const Replay* const> known = {});

    void forEachState(const StateVisitor& visit) const override;
    std::vector<InputRun> inputsTo(std::uint32_t node) const override;

private:
    using NodeIndex = std::uint32_t;

    struct Partition;

    struct Node {
        NodeIndex parent = 0;
        /// The time that it took, and a penalty for each cast and each move.
        int cost = 0;
        Novelty::DoorsPassed passed;
        Move move;
        /// Null once it is no longer needed.
        std::unique_ptr<Run> run;
        Partition* partition = nullptr;
        Hash setup = 0;
        /// Its place in its open list: lower goes sooner.
        int priority = 0;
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
        PieceIndex checkpoint = kNoPiece;
        /// How many checkpoints were passed on the way to its region.
        int stage = 0;
        /// Lower is nearer to a win.
        std::int64_t distance = 0;

        /// The first with an open state, or Novelty::kTiers.
        std::size_t firstTier() const
        {
            const auto open =
                std::ranges::find_if(tiers, [](const Tier& tier) { return !tier.open.empty(); });
            return static_cast<std::size_t>(open - tiers.begin());
        }
    };

    /// How a leap from a landmark has gone so far.
    struct LeapRecord {
        int failures = 0;
        bool succeeded = false;
    };

    /// A state that is new, or that has won.
    struct Successor {
        Node node;
        Novelty::Description description;
        bool hasWon = false;
    };

    /// A node that is to be expanded, and what came of it.
    struct Choice {
        NodeIndex node = 0;
        /// The open list that it came from, or Novelty::kTiers for random moves.
        std::size_t tier = 0;
        /// If it came from the ladders instead.
        std::optional<Ladders::Footing> footing;
        std::vector<Ladders::Rung> rungs;
        std::int64_t ticks = 0;
        bool wasCutShort = false;
        std::vector<Successor> successors;
        /// Each leap that was tried, and whether it arrived.
        std::vector<std::pair<Hash, bool>> leaps;
    };

    bool step(Budget& budget) override;
    /// The inputs of the path to that node, and then of `last`.
    std::vector<InputRun> inputsVia(NodeIndex from, const Move& last) const;
    void followKnownRoutes(Budget& budget);
    RouteGuide::Advance followerFrom(NodeIndex from, Budget& budget);
    std::vector<Choice> choose(Budget& budget);
    Partition& choosePartition();
    Choice chooseIn(Partition& partition);
    static void charge(Partition& partition, std::size_t tier, std::int64_t ticks);
    void expand(Choice& choice, Expansion& expansion) const;
    void climb(Choice& choice, Expansion& expansion) const;
    void sample(Choice& choice, Random random, Expansion& expansion) const;
    /// Adds the move's state to the choice if it is new. Returns where the active actor then stands, unless
    /// it lost.
    std::optional<Point> tryMove(Choice& choice, const GhostForecasts& ghosts, const Move& move, int penalty,
                                 Expansion& expansion) const;
    void merge(Choice& choice);
    void mergeRungs(Choice& choice);
    void insert(Successor& successor, std::size_t tier);
    Partition& partitionOf(const Successor& successor);
    std::int64_t distanceOf(const Run& run) const;
    std::size_t bytes() const;

    const Landmarks& m_landmarks;
    Novelty m_novelty;
    RouteGuide m_guide;
    /// Nodes at new places, from which the known routes have yet to be tried.
    std::vector<NodeIndex> m_toJoin;
    Ladders m_ladders;
    /// The inputs of the rungs, which their moves point into.
    std::deque<std::vector<Input>> m_scripts;
    Random m_random;
    bool m_shuffles;
    Point m_goal;

    std::deque<Node> m_nodes;
    std::size_t m_runsHeld = 0;
    std::unordered_map<Hash, Partition> m_partitions;
    /// The nearest first.
    std::vector<Partition*> m_ranking;
    /// The stage at which each region and each checkpoint was first reached.
    HashTable<int> m_stages;
    int m_lastStage = 0;
    /// The ticks since a partition was last added.
    std::int64_t m_stalledTicks = 0;
    HashTable<LeapRecord> m_leaps;
};

} // namespace weaver::proof
