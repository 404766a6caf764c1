#pragma once

#include "editor/proof/moves/Move.h"

namespace weaver::proof {

/// Plays moves from one run, and counts them. All three arguments must outlive it.
class Expansion {
public:
    Expansion(const SearchProblem& problem, const Run& from, Budget& budget)
        : m_problem(problem), m_from(from), m_budget(budget)
    {
    }

    /// Unless `mayHurt`, damage loses. So does a move that the problem's filter refuses.
    Player play(const Move& move, bool mayHurt);
    /// The same, with the move's inputs in the player's `recording`.
    Player record(const Move& move, bool mayHurt);

    Budget& budget() const { return m_budget; }
    int played() const { return m_played; }
    int lost() const { return m_lost; }

private:
    /// The player after the wait with which the move begins. Moves share the ticks of their waits.
    Player afterWaiting(Tick ticks);
    void judge(Player& player, const Move& move, bool mayHurt);

    const SearchProblem& m_problem;
    const Run& m_from;
    Budget& m_budget;
    /// The ends of the waits so far, the shortest first.
    std::vector<std::pair<Tick, Run>> m_waits;
    int m_played = 0;
    int m_lost = 0;
};

} // namespace weaver::proof
