#include "editor/proof/Prover.h"

#include "editor/proof/Shares.h"
#include "editor/proof/explain/BlockerOf.h"
#include "editor/proof/explain/Explanation.h"
#include "editor/proof/explain/FineDisproof.h"
#include "editor/proof/explain/Furthest.h"
#include "editor/proof/explain/Impossibility.h"
#include "editor/proof/search/GreedySearch.h"
#include "editor/proof/search/NoveltySearch.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

#include <cmath>

namespace weaver::proof {
namespace {

/// The ticks of the search that comes before the dearer arguments.
constexpr std::int64_t kShortSearch = 80'000;
constexpr std::int64_t kShortSearchAPiece = 400;

bool hasMoreThanEchoes(const SearchProblem& problem)
{
    const World& world = problem.world();
    return problem.allows(Action::Swap) || problem.allows(Action::Mirror) || !problem.allows(Action::Cast) ||
           !world.paths().empty() || !world.lanterns().empty();
}

/// Runs towards the goal until something stops or hurts the actor. Returns the input if that wins.
std::optional<InputRun> winByRunning(const SearchProblem& problem, Budget& budget)
{
    const World& world = problem.world();
    Player player{&problem, &budget, {problem.start()}};
    InputRun held{0, towards(goalPointOf(problem).x < player.actor().feet.x ? -1 : 1)};
    const Tick longest = 2 * world.bounds().width() / world.tuningOf(player.run.state.active).run;
    // A locked door stops it for a tick or two.
    for (int stopped = 0; player.status == RunStatus::Playing && player.run.hurts == 0 && stopped <= 3 &&
                          held.ticks < longest && !budget.exhausted();
         ++held.ticks) {
        player.tick(held.input, false);
        stopped = player.actor().vx == 0 && player.actor().grounded ? stopped + 1 : 0;
    }
    return player.status == RunStatus::Won && player.run.hurts == 0 ? std::optional{held} : std::nullopt;
}

} // namespace

std::optional<Proof> proofOf(const SearchProblem& problem, std::span<const InputRun> inputs)
{
    Run end;
    std::optional<Replay> route = problem.certify(inputs, &end);
    if (!route)
        return std::nullopt;
    const int hurts = end.hurts;
    std::string reason =
        fmt::format("won in {} s", formatNumber(std::round(route->length() * 10.0 / kTicksPerSecond) / 10));
    if (hurts > 0)
        reason += fmt::format(", taking damage {}", hurts == 1 ? "once" : fmt::format("{} times", hurts));
    return Proof{.verdict = Verdict::Solved, .reason = std::move(reason), .route = std::move(route)};
}

Proof Prover::unsolvable(const World& world, const Obstacles& obstacles)
{
    m_cause = obstacles.back().kind;
    if (!m_options.explains)
        return {.verdict = Verdict::Unsolvable, .reason = "no inputs win"};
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
    const auto hurt =
        m_needsDamage ? expandOverKeyChoices({*m_model, m_problem.start()}, share, true) : std::nullopt;
    if (hurt && !hurt->mayWin())
        return unsolvable(world, m_options.explains ? findObstacles(*m_model, m_problem.start(), *hurt, share)
                                                    : Obstacles{{ObstacleKind::Unexplained}});
    m_wasCutShort = share.exhausted();
    return std::nullopt;
}

Prover::DeepAnalysis Prover::analyseDeeply(Budget& whole) const
{
    Budget budget{whole, whole.left() / 3 * 2};
    DeepAnalysis found{disproveFinely(m_problem, budget), m_needsDamage};
    if (found.obstacles)
        return found;
    const State& start = m_problem.start();
    Budget little{budget, std::max(std::int64_t{250'000}, budget.left() / 30)};
    found.needsDamage = found.needsDamage || disproveByOrder(*m_model, start, false, little);
    if (auto why = found.needsDamage ? disproveByOrder(*m_model, start, true, little) : std::nullopt)
        found.obstacles = findWayBack(*m_model, start, *why, budget);
    return found;
}

void Prover::take(const DeepAnalysis& analysis)
{
    m_isAnalysedDeeply = true;
    m_needsDamage = analysis.needsDamage;
    if (analysis.obstacles)
        m_disproof = unsolvable(m_problem.world(), *analysis.obstacles);
}

std::optional<std::vector<InputRun>> Prover::searchBriefly(Search& search, Budget& budget)
{
    const std::int64_t played = kShortSearch + kShortSearchAPiece * std::ssize(m_problem.world().pieces());
    const std::int64_t ticks = std::min(budget.left() / 2, played * m_problem.tickCost());
    const std::array limits{ticks, budget.left() - ticks};
    std::optional<std::vector<InputRun>> inputs;
    DeepAnalysis deep;
    const std::size_t counted = spendInParallel(budget, std::span{limits}.first(wantsDeepAnalysis() ? 2 : 1),
                                                [&](std::size_t part, Budget& share) {
                                                    if (part == 0)
                                                        inputs = search.run(share);
                                                    else
                                                        deep = analyseDeeply(share);
                                                    return part == 0 && inputs;
                                                });
    if (counted == limits.size())
        take(deep);
    return inputs;
}

std::optional<Proof> Prover::disproveQuickly(Budget& budget)
{
    if (!std::exchange(m_isAnalysed, true))
        m_disproof = analyse(budget);
    return m_disproof;
}

std::optional<Proof> Prover::disprove(Budget& budget)
{
    if (!disproveQuickly(budget) && wantsDeepAnalysis())
        take(analyseDeeply(budget));
    return m_disproof;
}

std::optional<Proof> Prover::winWithoutSearch(Budget& budget, std::uint64_t seed) const
{
    if (seed != 0 || m_problem.moveFilter() != nullptr || m_problem.world().actors().empty())
        return std::nullopt;
    for (const Replay* route : m_options.known)
        if (m_problem.judge(m_problem.play(route->inputs, budget)) == RunStatus::Won)
            if (auto proof = proofOf(m_problem, route->inputs))
                return proof;
    Budget share{budget, budget.left() / 4};
    const std::optional<InputRun> held = winByRunning(m_problem, share);
    return held ? proofOf(m_problem, std::array{*held}) : std::nullopt;
}

PortfolioEntry Prover::greedyEntry(bool damage, std::uint64_t seed, Budget& budget)
{
    if (m_model && !std::exchange(m_hasTriedGraphs, true)) {
        Budget share{budget, budget.left() / 3 * 2};
        m_graphs = NavGraphs::make(*m_model, share);
    }
    // The greedy searches plan no casts, so they get little time in a level that is only about echoes.
    const std::int64_t divisor = !m_landmarks ? 1 : hasMoreThanEchoes(m_problem) ? 2 : 32;
    const bool isLastResort = damage && (m_landmarks || !m_needsDamage);
    return {.search = std::make_unique<GreedySearch>(
                m_problem, m_graphs ? &*m_graphs : nullptr,
                GreedyOptions{.damage = damage, .seed = seed, .known = m_options.known}),
            .divisor = isLastResort ? 4 * divisor : divisor,
            .isLastResort = isLastResort};
}

PortfolioEntry Prover::firstEntry(std::uint64_t seed, Budget& budget)
{
    if (!m_landmarks && m_problem.world().pieceOf(Actor::Light) != kNoPiece) {
        Budget share{budget, budget.left() / 4};
        m_landmarks = Landmarks::make(m_problem, share);
    }
    if (!m_landmarks)
        return greedyEntry(m_needsDamage, seed, budget);
    return {.search = std::make_unique<NoveltySearch>(m_problem, *m_landmarks, seed, m_options.known),
            .extra = 0};
}

Proof Prover::unknown(std::span<const PortfolioEntry> portfolio, const Budget& budget) const
{
    Proof proof{.reason = budget.cancelled()
                              ? "the search was stopped"
                              : "no route was found within the budget, and none was ruled out"};
    if (m_options.explains && !budget.cancelled())
        addFurthest(proof, m_problem, m_model ? &*m_model : nullptr, portfolio);
    return proof;
}

Proof Prover::prove(Budget& budget, std::uint64_t seed)
{
    if (auto proof = winWithoutSearch(budget, seed))
        return std::move(*proof);
    if (auto proof = disproveQuickly(budget))
        return std::move(*proof);
    // Where no way is free of damage, there is usually none at all.
    if (auto proof = m_needsDamage ? disprove(budget) : std::nullopt)
        return std::move(*proof);

    // Most levels that can be won are won by a short search, which spares them the dearer arguments.
    const bool beginsWithDamage = m_needsDamage;
    std::vector<PortfolioEntry> portfolio;
    portfolio.push_back(firstEntry(seed, budget));
    std::optional<std::vector<InputRun>> inputs = searchBriefly(*portfolio.front().search, budget);
    if (m_disproof)
        return *m_disproof;
    if (!inputs) {
        if (m_landmarks)
            portfolio.push_back(greedyEntry(false, seed, budget));
        else if (m_needsDamage && !beginsWithDamage)
            portfolio.clear();
        if (m_landmarks || !beginsWithDamage)
            portfolio.push_back(greedyEntry(true, seed, budget));
        inputs = runPortfolio(portfolio, budget, [&] {
            if (m_options.progress)
                m_options.progress(unknown(portfolio, budget));
        });
    }
    std::optional<Proof> proof = inputs && !budget.cancelled() ? proofOf(m_problem, *inputs) : std::nullopt;
    if (!proof)
        proof = unknown(portfolio, budget);
    for (const PortfolioEntry& entry : portfolio)
        proof->searches.push_back(entry.search->statistics());
    return std::move(*proof);
}

} // namespace weaver::proof
