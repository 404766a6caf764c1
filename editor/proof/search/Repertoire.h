#pragma once

#include "editor/proof/search/Guide.h"
#include "editor/proof/search/Move.h"
#include "editor/proof/search/Surroundings.h"
#include "shared/core/Random.h"

namespace weaver::proof {

using Moves = std::vector<Move>;

/// The moves that are worth trying from one state. None casts: those are in echo/Vocabulary.h.
class Repertoire {
public:
    /// `atlas` may be null. With `damage`, the moves include `respawn` where the level has it.
    Repertoire(const SearchProblem& problem, const Atlas* atlas, const State& state, bool damage);

    /// Ways to follow the course by that link, the likeliest first.
    Moves guided(const Course& course, const Link& link) const;
    /// Each verb in its plain form, to both sides.
    Moves plain() const;
    /// Moves with every figure drawn at random. Given enough of them, any way to play turns up.
    Moves drawn(Random& random, int count) const;

private:
    void addWalks(const Course& course, const Link& link, Moves& moves) const;
    void addLeaps(const Link& link, Moves& moves) const;
    void addWaits(Moves& moves) const;
    void addThrowAtLantern(Moves& moves) const;
    /// Adds each of the moves again with a flip before it, or in the air.
    void addFlips(Moves& moves) const;
    /// A move with nothing but its aim.
    Move aimedAt(const Place& place) const;
    Move drawOne(Random& random) const;
    bool mayThrow() const;

    const SearchProblem& m_problem;
    const Atlas* m_atlas;
    const State& m_state;
    bool m_damage;
    Point m_feet;
    Surroundings m_around;
};

} // namespace weaver::proof
