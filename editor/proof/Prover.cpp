#include "editor/proof/Prover.h"

#include "editor/proof/explain/BlockerOf.h"
#include "editor/proof/explain/Explanation.h"
#include "editor/proof/explain/Furthest.h"
#include "editor/proof/explain/Impossibility.h"
#include "editor/proof/search/GreedySearch.h"
#include "editor/proof/search/NoveltySearch.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

#include <cmath>

namespace weaver::proof {
namespace {

bool hasMoreThanEchoes(const SearchProblem& problem)
{
    const World& world = problem.world();
    return problem.allows(Action::Swap) || problem.allows(Action::Mirror) || !problem.allows(Action::Cast) ||
           !world.paths().empty() || !world.lanterns().empty();
}

} // namespace

std::optional<Proof> proofOf(const SearchProblem& problem, std::vector<InputRun> inputs)
{
    std::optional<Replay> route = problem.certify(std::move(inputs));
    if (!route)
        return std::nullopt;
    const int hurts = problem.play(route->inputs).hurts;
    std::string reason =
        fmt::format("won in {} s", formatNumber(std::round(route->length() * 10.0 / kTicksPerSecond) / 10));
    if (hurts > 0)
        reason += fmt::format(", taking damage {}", hurts == 1 ? "once" : fmt::format("{} times", hurts));
    return Proof{.verdict = Verdict::Solved, .reason = std::move(reason), .route = std::move(route)};
}

Proof Prover::unsolvable(const World& world, const Obstacles& obstacles)
{
    m_cause = obstacles.back().kind;
    Explanation why = describe(world, obstacles);
    return {.verdict = Verdict::Unsolvable,
            .reason = std::move(why.text),
            .entities = std::move(why.entities),
            .blocker = blockerOf(m_problem, obstacles)};
}

std::optional<Proof> Prover::analyse(Budget& budget)
{
    const World& world = m_problem.world();
    if (world.actors().empty())
        return unsolvable(world, {{ObstacleKind::NoActor}});
    if (m_problem.roomEnd() == kNoPiece &&
        std::ranges::count(world.pieces(), EntityType::Goal, &Piece::type) == 0)
        return unsolvable(world, {{ObstacleKind::NoGoal}});

    // A third of the budget is kept for the search, in case the level is too large to analyse.
    Budget share{budget, budget.left() / 3 * 2};
    m_model = ReachModel::make(m_problem, share);
    m_wasCutShort = !m_model;
    if (!m_model)
        return std::nullopt;
    const auto unhurt = expandOverKeyChoices({*m_model, m_problem.start(), false}, share, true);
    m_needsDamage = unhurt && !unhurt->mayWin();
    if (m_needsDamage && isUnwinnable(*m_model, m_problem.start(), share))
        return unsolvable(world, findObstacles(*m_model, m_problem.start(), share));
    m_wasCutShort = share.exhausted();
    {
        Budget little{share, std::max(std::int64_t{250'000}, share.left() / 30)};
        m_needsDamage = m_needsDamage || disproveByOrder(*m_model, m_problem.start(), false, little);
        if (auto why =
                m_needsDamage ? disproveByOrder(*m_model, m_problem.start(), true, little) : std::nullopt)
            return unsolvable(world, findWayBack(*m_model, m_problem.start(), *why, share));
    }
    m_graphs = NavGraphs::make(*m_model, share);
    return std::nullopt;
}

std::vector<PortfolioEntry> Prover::makePortfolio(Budget& budget, std::uint64_t seed)
{
    if (!m_landmarks && m_problem.world().pieceOf(Actor::Light) != kNoPiece) {
        Budget share{budget, budget.left() / 4};
        m_landmarks = Landmarks::make(m_problem, share);
    }
    const auto greedy = [&](bool damage) {
        return std::make_unique<GreedySearch>(m_problem, m_graphs ? &*m_graphs : nullptr,
                                              GreedyOptions{damage, seed});
    };
    // The greedy searches plan no casts, so they get little time in a level that is only about echoes.
    const std::int64_t divisor = !m_landmarks ? 1 : hasMoreThanEchoes(m_problem) ? 2 : 16;
    std::vector<PortfolioEntry> entries;
    if (m_landmarks)
        entries.push_back(
            {.search = std::make_unique<NoveltySearch>(m_problem, *m_landmarks, seed), .extra = 0});
    if (m_landmarks || !m_needsDamage)
        entries.push_back({.search = greedy(false), .divisor = divisor});
    entries.push_back({.search = greedy(true), .divisor = 4 * divisor, .isLastResort = true});
    return entries;
}

std::optional<Proof> Prover::disprove(Budget& budget)
{
    if (!std::exchange(m_isAnalysed, true))
        m_disproof = analyse(budget);
    return m_disproof;
}

Proof Prover::prove(Budget& budget, std::uint64_t seed)
{
    for (const Replay* route : m_options.known)
        if (m_problem.judge(m_problem.play(route->inputs, budget)) == RunStatus::Won)
            if (auto proof = proofOf(m_problem, route->inputs))
                return std::move(*proof);
    if (auto proof = disprove(budget))
        return std::move(*proof);
    const std::vector<PortfolioEntry> portfolio = makePortfolio(budget, seed);
    std::optional<Proof> proof;
    if (auto inputs = runPortfolio(portfolio, budget); inputs && !budget.cancelled())
        proof = proofOf(m_problem, std::move(*inputs));
    if (!proof)
        proof = Proof{.reason = budget.cancelled()
                                    ? "the search was stopped"
                                    : "no route was found within the budget, and none was ruled out"};
    if (proof->verdict == Verdict::Unknown && m_options.explains && !budget.cancelled())
        addFurthest(*proof, m_problem, m_model ? &*m_model : nullptr, portfolio);
    for (const PortfolioEntry& entry : portfolio)
        proof->searches.push_back(entry.search->statistics());
    return std::move(*proof);
}

} // namespace weaver::proof
