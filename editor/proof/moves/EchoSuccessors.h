#pragma once

#include "editor/proof/heuristics/GhostForecast.h"
#include "editor/proof/moves/Move.h"
#include "editor/proof/problem/Scale.h"
#include "shared/core/Random.h"

#include <vector>

namespace weaver::proof {

struct EchoMove {
    Move move;
    /// For a leap between floors: an id that is the same whenever it is tried from that landmark.
    Hash leap = 0;
};

/// The successor generator of the novelty search: the moves to try from a state, in a level with the light.
/// All of them steer exactly. Its arguments must outlive it.
class EchoSuccessors {
public:
    /// The active actor must be on the ground.
    EchoSuccessors(const SearchProblem& problem, const Landmarks& landmarks, const State& state,
                   const GhostForecasts& ghosts);

    /// The moves that are tried from every state. Call it once. A new move goes here.
    std::span<const EchoMove> listed();
    /// A move with every figure drawn at random, to find what that list misses.
    Move sampled(Random& random) const;

private:
    const Arc& arc() const { return m_landmarks.arcOf(m_state.active); }
    Scale scale() const { return {m_problem.world(), m_state.active}; }
    /// How long to hold jump for a hop of that height. `usual` serves at the default figures.
    Tick ticksToHop(Unit height, Tick usual) const;
    /// How far sideways a jump goes before it comes down to that height, or less than 0 if it is too high.
    Unit reachTo(Unit y) const;
    /// The ticks until the last time that a ghost begins to press a plate of that door.
    Tick patienceAt(PieceIndex door) const;
    void add(const Move& move) { m_moves.emplace_back(EchoMove{move}).move.steering = Steering::Exact; }
    /// Adds a move that does not stop at its aim.
    void addRun(const Move& move, Hash leap = 0)
    {
        add(move);
        m_moves.back().move.runsOn = true;
        m_moves.back().leap = leap;
    }

    void addWalks(LandmarkIndex here);
    void addTimedRuns(LandmarkIndex here);
    void addRides(const Ghost& ghost);
    void addWaits(const Landmark* here);
    void addLeaps(const Landmark* here);
    void addLeapsTo(Point aim, Unit gap, const Landmark* here);
    void addHops(const Landmark* here);
    void addCasts(const Landmark* here);
    void addBoardings();
    void addBoarding(Point top, Tick from, Tick to);
    void addOtherActions();
    /// Adds each walk and leap again with flips as they are needed.
    void addWeaves();

    const SearchProblem& m_problem;
    const Landmarks& m_landmarks;
    const State& m_state;
    const GhostForecasts& m_ghosts;
    Point m_feet;
    std::vector<EchoMove> m_moves;
};

} // namespace weaver::proof
