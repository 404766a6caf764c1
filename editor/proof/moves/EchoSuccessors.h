#pragma once

#include "editor/proof/heuristics/GhostForecast.h"
#include "editor/proof/moves/Verb.h"
#include "editor/proof/reach/Arc.h"
#include "shared/core/Random.h"

#include <vector>

namespace weaver::proof {

/// A verb, and for a leap between floors a name for it, the same whenever it is tried from that mark.
struct Option {
    Verb verb;
    Hash leap = 0;
};

/// The verbs that are worth trying from a state. They know kinds of place, and no room. The problem and the
/// landmarks must outlive it.
class EchoSuccessors {
public:
    EchoSuccessors(const SearchProblem& problem, const Landmarks& landmarks);

    /// The list is good until the next call. The active actor must be on the ground.
    std::span<const Option> from(const State& state);
    /// Any verb at all, so that what the list misses is found in the end.
    Verb drawn(const State& state, Random& random) const;

private:
    const Arc& arc() const { return m_arcs[indexOf(m_state->active)]; }
    /// How far sideways a jump goes before it comes down to that height, or less than 0 if it is too high.
    Unit reachTo(Unit y) const;
    /// Until the last time that a ghost begins to press a plate of that door.
    Tick patienceAt(PieceIndex door) const;
    void add(const Verb& verb) { m_options.push_back({verb}); }

    void addWalks(LandmarkIndex here);
    void addTimedRuns(LandmarkIndex here);
    void addWaits(const Landmark* here);
    void addLeaps(const Landmark* here);
    void addLeapsTo(Point aim, Unit gap, const Landmark* here);
    void addHops(const Landmark* here);
    void addCasts(const Landmark* here);
    void addBoardings();
    void addBoarding(Point top, Tick from, Tick to);
    void addOtherActions();

    const SearchProblem& m_problem;
    const Landmarks& m_landmarks;
    std::vector<Arc> m_arcs;
    std::vector<Option> m_options;

    const State* m_state = nullptr;
    Point m_feet;
    FixedList<GhostForecast, tuning::kMostGhosts> m_ghosts;
};

} // namespace weaver::proof
