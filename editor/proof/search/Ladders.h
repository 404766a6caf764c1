#pragma once

#include "editor/proof/heuristics/HashTable.h"
#include "editor/proof/heuristics/Landmarks.h"
#include "editor/proof/moves/Move.h"

#include <queue>

namespace weaver::proof {

/// Ladders of ghosts, on which the light climbs or bridges any open space. For each rung it jumps out from
/// its footing, casts, comes back, and gets onto the ghost when that arrives. Few people can do this, so the
/// novelty search turns to it only once it has stalled. The problem and the landmarks must outlive it.
class Ladders {
public:
    /// A node of the search from which to add rungs.
    struct Footing {
        /// Lower goes sooner.
        std::int64_t order = 0;
        std::uint32_t node = 0;
        /// Where its ladder left the floor.
        Point base;
        /// That was at no step or edge, so the ladder is a longer shot, and may lean any way.
        bool isFree = false;

        bool operator>(const Footing& other) const
        {
            return std::pair{order, node} > std::pair{other.order, other.node};
        }
    };

    struct Rung {
        /// On top of the new ghost, unless it has won.
        Run run;
        bool hasWon = false;
        std::vector<Input> inputs;
    };

    Ladders(const SearchProblem& problem, const Landmarks& landmarks);

    /// Notes a state as the base of a ladder, if it can be one. Those of a later `stage` go first.
    void addBase(std::uint32_t node, const Run& run, int stage);
    /// Notes a rung as a footing for more. Returns false if there has been one at that place.
    bool addRung(std::uint32_t node, const Run& run, int stage, Footing from);
    /// The footing to go on from, if the search has stalled for long enough.
    std::optional<Footing> next(std::int64_t stalledTicks);
    /// The rungs from there that come to new places. Threads may call it together.
    std::vector<Rung> climb(const Footing& footing, const Run& from, Budget& budget) const;

private:
    Hash placeOf(const State& state, Point feet) const;
    bool isWorthBoarding(const Footing& footing, const State& state, Point top) const;
    void enqueue(Footing footing, const State& state, int stage);

    const SearchProblem& m_problem;
    const Landmarks& m_landmarks;
    Point m_goal;
    /// By `isFree`.
    std::array<std::priority_queue<Footing, std::vector<Footing>, std::greater<>>, 2> m_open;
    HashTable<bool> m_places;
};

} // namespace weaver::proof
