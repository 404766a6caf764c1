#pragma once

#include "editor/proof/Solver.h"
#include "editor/proof/heuristics/Landmarks.h"
#include "editor/proof/heuristics/NavGraphs.h"
#include "editor/proof/search/Search.h"

namespace weaver::proof {

/// Decides one problem, and keeps what it works out for the next route. The problem must outlive it.
class Prover {
public:
    explicit Prover(const SearchProblem& problem) : m_problem(problem) {}
    Prover(const Prover&) = delete;
    Prover& operator=(const Prover&) = delete;

    /// Other seeds give other routes. `Proof::simulated` is left at 0.
    Proof prove(Budget& budget, std::uint64_t seed = 0);

    /// The proof that there is no win, if the reach analysis has one. `prove` begins with this.
    std::optional<Proof> disprove(Budget& budget);

private:
    std::optional<Proof> survey(Budget& budget);
    std::vector<PortfolioEntry> makePortfolio(Budget& budget, std::uint64_t seed);

    const SearchProblem& m_problem;
    bool m_surveyed = false;
    std::optional<Proof> m_disproof;
    bool m_needsDamage = false;
    std::optional<Terrain> m_terrain;
    std::optional<NavGraphs> m_graphs;
    /// Only for a level that holds the light.
    std::optional<Landmarks> m_landmarks;
};

/// The proof of these inputs, if they win when they are played afresh.
std::optional<Proof> proofOf(const SearchProblem& problem, std::vector<InputRun> inputs);

} // namespace weaver::proof
