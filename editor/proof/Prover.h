#pragma once

#include "editor/proof/Solver.h"
#include "editor/proof/explain/Obstacle.h"
#include "editor/proof/heuristics/Landmarks.h"
#include "editor/proof/heuristics/NavGraphs.h"
#include "editor/proof/search/Search.h"

namespace weaver::proof {

/// Decides one problem: by the reach analysis and a portfolio of searches, the cheapest first. It keeps the
/// analysis and the graphs for further routes. The problem must outlive it.
class Prover {
public:
    /// The budget of the options is not used.
    explicit Prover(const SearchProblem& problem, SolveOptions options = {})
        : m_problem(problem), m_options(std::move(options))
    {
    }
    Prover(const Prover&) = delete;
    Prover& operator=(const Prover&) = delete;

    /// Other seeds give other routes. `Proof::simulated` is left at 0.
    Proof prove(Budget& budget, std::uint64_t seed = 0);

    /// The proof that there is no win, if the reach analysis has one.
    std::optional<Proof> disprove(Budget& budget);
    /// The innermost obstacle of that proof.
    ObstacleKind cause() const { return m_cause; }
    /// Whether the level was too large for the analysis, within its budget.
    bool wasAnalysisCutShort() const { return m_wasCutShort; }

private:
    /// What the dearer arguments show.
    struct DeepAnalysis {
        /// If there is no win.
        std::optional<Obstacles> obstacles;
        bool needsDamage = false;
    };

    Proof unsolvable(const World& world, const Obstacles& obstacles);
    std::optional<Proof> analyse(Budget& budget);
    bool wantsDeepAnalysis() const { return m_model && !m_isAnalysedDeeply; }
    DeepAnalysis analyseDeeply(Budget& whole) const;
    void take(const DeepAnalysis& analysis);
    /// A short search, and then the dearer arguments if it finds no route. A spare thread makes those
    /// meanwhile.
    std::optional<std::vector<InputRun>> searchBriefly(Search& search, Budget& budget);
    std::optional<Proof> disproveQuickly(Budget& budget);
    /// A known route that still wins, or else a win by holding one direction.
    std::optional<Proof> winWithoutSearch(Budget& budget, std::uint64_t seed) const;
    PortfolioEntry greedyEntry(bool damage, std::uint64_t seed, Budget& budget);
    /// The search that is likeliest to win soon.
    PortfolioEntry firstEntry(std::uint64_t seed, Budget& budget);
    Proof unknown(std::span<const PortfolioEntry> portfolio, const Budget& budget) const;

    const SearchProblem& m_problem;
    SolveOptions m_options;
    bool m_isAnalysed = false;
    bool m_isAnalysedDeeply = false;
    std::optional<Proof> m_disproof;
    ObstacleKind m_cause = ObstacleKind::Unexplained;
    bool m_wasCutShort = false;
    bool m_needsDamage = false;
    std::optional<ReachModel> m_model;
    bool m_hasTriedGraphs = false;
    std::optional<NavGraphs> m_graphs;
    /// Only for a level that holds the light.
    std::optional<Landmarks> m_landmarks;
};

/// A "solved" proof with these inputs, if they win when they are played afresh.
std::optional<Proof> proofOf(const SearchProblem& problem, std::span<const InputRun> inputs);

} // namespace weaver::proof
