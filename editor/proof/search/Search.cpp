#include "editor/proof/search/Search.h"

#include "editor/proof/Parallel.h"

namespace weaver::proof {

std::optional<std::vector<InputRun>> Search::run(Budget& budget)
{
    if (m_problem.judge({m_problem.start()}) == RunStatus::Won)
        return std::vector<InputRun>{};
    const std::int64_t before = budget.spent();
    while (!m_route && step(budget)) {
    }
    m_statistics.ticks += budget.spent() - before;
    return std::exchange(m_route, std::nullopt);
}

void Search::expandAll(std::span<const Run* const> runs, Budget& budget,
                       const std::function<void(std::size_t, Expansion&)>& work)
{
    m_statistics.expanded += std::ssize(runs);
    playAll(runs, budget, work);
}

void Search::playAll(std::span<const Run* const> runs, Budget& budget,
                     const std::function<void(std::size_t, Expansion&)>& work)
{
    std::vector<SearchStatistics> done(runs.size());
    forEachInParallel(runs.size(), budget.stopToken(), [&](std::size_t index) {
        Budget own{budget.left(), budget.stopToken()};
        Expansion expansion{m_problem, *runs[index], own};
        work(index, expansion);
        done[index] = {.generated = expansion.played(), .deadEnds = expansion.lost(), .ticks = own.spent()};
    });
    for (const SearchStatistics& part : done) {
        m_statistics.generated += part.generated;
        m_statistics.deadEnds += part.deadEnds;
        budget.spend(part.ticks);
    }
}

void Search::count(const Expansion& expansion)
{
    ++m_statistics.expanded;
    m_statistics.generated += expansion.played();
    m_statistics.deadEnds += expansion.lost();
}

std::optional<std::vector<InputRun>> runPortfolio(std::span<const PortfolioEntry> entries, Budget& budget,
                                                  const std::function<void()>& afterRound)
{
    constexpr std::int64_t kFirstRound = 250'000;
    std::optional<std::vector<InputRun>> heldBack;
    for (std::int64_t ticks = std::min(kFirstRound, budget.left() / 2 + 1); !budget.exhausted();
         ticks = std::min(2 * ticks, budget.left())) {
        for (const PortfolioEntry& entry : entries) {
            if (entry.isLastResort && heldBack)
                return heldBack;
            Budget share{budget, ticks / entry.divisor + entry.extra};
            auto route = entry.search->run(share);
            if (entry.isLastResort)
                heldBack = std::move(route);
            else if (route)
                return route;
        }
        if (afterRound && !heldBack && !budget.exhausted())
            afterRound();
    }
    return heldBack;
}

} // namespace weaver::proof
