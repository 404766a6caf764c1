#include "editor/proof/Prover.h"

#include "editor/proof/reach/Impossibility.h"
#include "editor/proof/search/GreedySearch.h"
#include "editor/proof/search/NoveltySearch.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

#include <cmath>

namespace weaver::proof {
namespace {

/// The first share of each search, in ticks. The shares double.
constexpr std::int64_t kFirstShare = 1'000'000;

Proof unsolvable(Explanation why)
{
    return {Verdict::Unsolvable, std::move(why.text), std::move(why.entities)};
}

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

std::optional<Proof> Prover::survey(Budget& budget)
{
    const World& world = m_problem.world();
    if (world.actors().empty())
        return unsolvable({"the level has no actor"});
    if (m_problem.roomEnd() == kNoPiece &&
        std::ranges::count(world.pieces(), EntityType::Goal, &Piece::type) == 0)
        return unsolvable({"the level has no goal"});

    // In a level too large for these, the search still has its turn.
    Budget share{budget, budget.left() / 3 * 2};
    m_terrain = Terrain::make(m_problem, share);
    if (!m_terrain)
        return std::nullopt;
    const auto unhurt = floodEveryWay({*m_terrain, m_problem.start(), false}, share, true);
    m_needsDamage = unhurt && !unhurt->mayWin();
    if (m_needsDamage && isHopeless(*m_terrain, m_problem.start(), share))
        return unsolvable(explainHopeless(*m_terrain, m_problem.start(), share));
    {
        Budget little{share, std::max(kFirstShare / 4, share.left() / 30)};
        m_needsDamage = m_needsDamage || disproveByOrder(*m_terrain, m_problem.start(), false, little);
        if (auto why =
                m_needsDamage ? disproveByOrder(*m_terrain, m_problem.start(), true, little) : std::nullopt)
            return unsolvable(std::move(*why));
    }
    m_graphs = NavGraphs::make(*m_terrain, share);
    return std::nullopt;
}

std::optional<std::vector<InputRun>> Prover::search(Budget& budget, std::uint64_t seed)
{
    const NavGraphs* graphs = m_graphs ? &*m_graphs : nullptr;
    GreedySearch careful{m_problem, graphs, {.seed = seed}};
    GreedySearch reckless{m_problem, graphs, {.damage = true, .seed = seed}};
    if (!m_landmarks && m_problem.world().pieceOf(Actor::Light) != kNoPiece) {
        Budget share{budget, budget.left() / 4};
        m_landmarks = Landmarks::make(m_problem, share);
    }
    std::optional<NoveltySearch> echoes;
    if (m_landmarks)
        echoes.emplace(m_problem, *m_landmarks, seed);
    else if (m_needsDamage)
        return reckless.run(budget);
    // The other searches never plan a cast, so beside that one they get little, unless there is more to a
    // level.
    const std::int64_t divisor = !echoes ? 1 : hasMoreThanEchoes(m_problem) ? 2 : 16;

    std::optional<std::vector<InputRun>> hurting;
    for (std::int64_t ticks = std::min(kFirstShare, budget.left() / 2 + 1); !budget.exhausted();
         ticks = std::min(2 * ticks, budget.left())) {
        if (Budget share{budget, ticks}; auto route = echoes ? echoes->run(share) : std::nullopt)
            return route;
        if (Budget share{budget, ticks / divisor + 1}; auto route = careful.run(share))
            return route;
        // A route that takes damage is held back for one more share.
        if (hurting)
            break;
        Budget share{budget, ticks / divisor / 4 + 1};
        hurting = reckless.run(share);
    }
    return hurting;
}

std::optional<Proof> Prover::disprove(Budget& budget)
{
    if (!std::exchange(m_surveyed, true))
        m_disproof = survey(budget);
    return m_disproof;
}

Proof Prover::prove(Budget& budget, std::uint64_t seed)
{
    if (auto proof = disprove(budget))
        return std::move(*proof);
    if (auto inputs = search(budget, seed); inputs && !budget.cancelled())
        if (auto proof = proofOf(m_problem, std::move(*inputs)))
            return std::move(*proof);
    return {.reason = budget.cancelled() ? "the search was stopped"
                                         : "no route was found within the budget, and none was ruled out"};
}

} // namespace weaver::proof
