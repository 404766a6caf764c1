#pragma once

#include "editor/proof/SearchStatistics.h"
#include "editor/proof/moves/Expansion.h"

#include <functional>

namespace weaver::proof {

/// The interface of every search: it takes steps until it has a route, and counts what it does.
class Search {
public:
    virtual ~Search() = default;

    /// Steps until it has winning inputs, or the budget runs out. Another call goes on from there.
    std::optional<std::vector<InputRun>> run(Budget& budget);
    const SearchStatistics& statistics() const { return m_statistics; }

    /// Calls `visit` with each state that it still holds, in a fixed order. `node` is for `inputsTo`.
    using StateVisitor = std::function<void(const Run& run, std::uint32_t node)>;
    virtual void forEachState(const StateVisitor& /*visit*/) const {}
    virtual std::vector<InputRun> inputsTo(std::uint32_t /*node*/) const { return {}; }

protected:
    /// The problem must outlive it.
    Search(std::string_view name, const SearchProblem& problem) : m_problem(problem), m_statistics{name} {}

    /// Does a little work, and sets `m_route` if that finds a win. Returns whether it can go on.
    virtual bool step(Budget& budget) = 0;

    /// Calls `work(index, expansion)` for each of the runs, on several threads, and then charges and counts
    /// what they did. Each call sees the search as it was before any of them, so their order changes nothing.
    void expandAll(std::span<const Run* const> runs, Budget& budget,
                   const std::function<void(std::size_t, Expansion&)>& work);
    /// The same, where the calls are parts of an expansion that is counted already.
    void playAll(std::span<const Run* const> runs, Budget& budget,
                 const std::function<void(std::size_t, Expansion&)>& work);
    void count(const Expansion& expansion);

    const SearchProblem& m_problem;
    SearchStatistics m_statistics;
    std::optional<std::vector<InputRun>> m_route;
};

/// A search of a portfolio. In a round of so many ticks it gets `ticks / divisor + extra`.
struct PortfolioEntry {
    std::unique_ptr<Search> search;
    std::int64_t divisor = 1;
    std::int64_t extra = 1;
    /// Its route is held back for one more round, in case another search finds one.
    bool isLastResort = false;
};

/// Runs the searches in turn, in rounds that double in length, until one has a route or the budget runs out.
/// `afterRound` is called between rounds, with all of them at rest.
std::optional<std::vector<InputRun>> runPortfolio(std::span<const PortfolioEntry> entries, Budget& budget,
                                                  const std::function<void()>& afterRound = {});

} // namespace weaver::proof
