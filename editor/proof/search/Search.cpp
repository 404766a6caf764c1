#include "editor/proof/search/Search.h"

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

Player Search::generate(const Run& from, const Move& move, bool mayHurt, Budget& budget)
{
    Player player{&m_problem, &budget, from};
    playMove(player, move);
    if (!mayHurt && player.run.hurts != from.hurts) {
        player.status = RunStatus::Lost;
        budget.spend(-m_problem.tickCost()); // The tick that hurts is free.
    }
    if (const MoveFilter keeps = m_problem.moveFilter();
        keeps != nullptr && player.status != RunStatus::Lost && !keeps(from, move, player))
        player.status = RunStatus::Lost;
    ++m_statistics.generated;
    m_statistics.deadEnds += static_cast<int>(player.status == RunStatus::Lost);
    return player;
}

std::optional<std::vector<InputRun>> runPortfolio(std::span<const PortfolioEntry> entries, Budget& budget)
{
    constexpr std::int64_t kFirstRound = 1'000'000;
    if (entries.size() == 1)
        return entries.front().search->run(budget);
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
    }
    return heldBack;
}

} // namespace weaver::proof
