#include "editor/proof/slack/RouteSearch.h"

#include "editor/proof/Shares.h"
#include "editor/proof/slack/Margin.h"
#include "editor/proof/slack/Measure.h"
#include "editor/proof/slack/TightSpot.h"
#include "shared/sim/Snapshot.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// Enough to measure the route of an ordinary room.
constexpr std::int64_t kMeasuringTicks = 2'000'000;
/// What a later search may spend, besides some multiple of what the first route took to find.
constexpr std::int64_t kLeastSearchTicks = 1'500'000;
constexpr std::size_t kPlansInARound = 2;
/// No fewer searches show that a spot is tight.
constexpr int kLeastSearches = 3;

/// One way to come by a route.
struct RoutePlan {
    /// Inputs that are played first. If they win, there is no search.
    std::vector<InputRun> opening;
    /// After those it stands until the light's memory is full, if it can.
    bool rests = false;
    bool keepsMargin = false;
    std::vector<Box> barred;
    Easing easing = Easing::Full;
    std::uint64_t seed = 0;
    /// The most that the search may spend.
    std::int64_t ticks = std::numeric_limits<std::int64_t>::max();
};

/// What came of a plan.
struct PlanResult {
    std::optional<std::vector<InputRun>> inputs;
    std::int64_t searched = 0;
    /// None if the route was eased before, or the budget ran out first.
    std::optional<EasedScript> eased;
    /// Only if it passes.
    std::optional<Slack> slack;
    std::optional<TightSpot> spot;
};

class RouteSearch {
public:
    RouteSearch(const SearchProblem& problem, Prover& prover, Budget& budget)
        : m_problem(problem), m_prover(prover), m_budget(budget)
    {
    }

    Slack run(const RouteSearchOptions& options)
    {
        {
            const std::int64_t kept = std::clamp(kMeasuringTicks, m_budget.left() / 4, m_budget.left() / 3);
            Budget share{m_budget, m_budget.left() - kept};
            search(options, share);
            m_cutShort = m_cutShort || share.exhausted();
        }
        if (m_disproof)
            return {SlackVerdict::NoWin, "it cannot be won: " + m_disproof->reason};
        Slack slack = measureBest(options);
        slack.cutShort = !slack.passes() && !m_isSpotForced && (m_cutShort || !slack.isMeasured());
        slack.routes = static_cast<int>(m_eased.size());
        if (slack.verdict == SlackVerdict::TooTight && !m_isSpotForced)
            slack.verdict = SlackVerdict::NoKindRoute;
        return slack;
    }

private:
    using EasedRoute = std::pair<std::vector<InputRun>, Easing>;

    bool passes() const { return m_best && m_best->slack; }

    void search(const RouteSearchOptions& options, Budget& budget)
    {
        for (auto known = options.known.begin(); known != options.known.end() && !passes(); ++known)
            runRound({{.opening = *known, .easing = options.easing}}, budget);
        if (passes())
            return;
        m_disproof = m_prover.disprove(budget);
        if (m_disproof)
            return;
        for (int made = 1; made < options.searches && !passes() && !budget.exhausted();) {
            // A known route stands in for the solver's own at first.
            if (!m_firstSearch && (m_eased.empty() || made > 1)) {
                runRound({{.easing = m_problem.allows(Action::Cast) ? Easing::Brief : options.easing}},
                         budget);
                // If that search finds nothing, no narrower one will.
                if (!m_firstSearch)
                    break;
                continue;
            }
            m_isSpotForced = made >= kLeastSearches && isSpotForced(budget);
            // What is left after a search has run out is too little for another.
            if (m_isSpotForced || (m_cutShort && made > 1))
                return;
            std::vector<RoutePlan> plans;
            while (plans.size() < kPlansInARound)
                plans.push_back(planOf(made++, options.easing));
            runRound(plans, budget);
        }
    }

    RoutePlan planOf(int number, Easing easing) const
    {
        RoutePlan plan{.easing = easing,
                       .seed = static_cast<std::uint64_t>(number),
                       .ticks = (kLeastSearchTicks + 3 * m_firstSearch.value_or(0)) * (1 + number / 4)};
        if (m_problem.allows(Action::Cast)) {
            if (number == 2 && easing == Easing::Full && m_firstSearch &&
                m_eased.back().second == Easing::Brief)
                return {.opening = m_eased.back().first};
            plan.rests = number % 2 == 1;
            plan.keepsMargin = number % 3 != 0;
        }
        if (number % 2 == 0)
            plan.barred = m_spots;
        if (number % 4 == 2 && m_best && m_best->spot && !m_best->spot->isInherent)
            plan.barred.push_back(m_best->spot->bar);
        if (m_best && number % 4 != 0)
            plan.opening = m_best->eased->tester.inputs(restartOf(*m_best->eased));
        return plan;
    }

    /// The last decision from which a search could do the script's first tight stretch in another way.
    static std::size_t restartOf(const EasedScript& eased)
    {
        const ScriptTester& tester = eased.tester;
        const auto tight = static_cast<std::size_t>(
            std::ranges::find_if(eased.shortfalls, [](int shortfall) { return shortfall > 0; }) -
            eased.shortfalls.begin());
        Tick before = tester.at(tight).ticks - kTicksPerSecond;
        for (const Ghost& ghost : tester.at(tight).run.state.ghosts)
            before = std::min(before, tester.at(tight).ticks - ghost.age - ghost.path.size());
        std::size_t at = tight;
        while (at > 0 && (tester.at(at).ticks > before || !tester.at(at).actor().grounded ||
                          !tester.at(at).run.state.cracks.empty()))
            --at;
        return at;
    }

    /// The problem of going on from that run, in that version of the level.
    Result<SearchProblem> problemFrom(const Run& run, const World& world) const
    {
        Task task = m_problem.task();
        task.without.clear();
        for (const Action action : kAllActions)
            if (task.most[action])
                *task.most[action] -= run.taken[action];
        return SearchProblem::make(world, task, takeSnapshot(m_problem.world(), run.state));
    }

    std::optional<std::vector<InputRun>> routeOf(const RoutePlan& plan, Budget& budget) const
    {
        Replay route{.inputs = plan.opening};
        Run run = m_problem.play(route.inputs, budget);
        if (m_problem.judge(run) == RunStatus::Won)
            return std::move(route.inputs);
        if (plan.rests) {
            Replay rested = route;
            rested.append({}, tuning::kMemoryTicks);
            if (Run after = m_problem.play(rested.inputs, budget);
                after.hurts == run.hurts && m_problem.judge(after) == RunStatus::Playing) {
                route = std::move(rested);
                run = std::move(after);
            }
        }
        std::optional<Replay> rest;
        if (plan.seed == 0) {
            rest = m_prover.prove(budget).route;
        } else {
            std::optional<World> barred;
            if (!plan.barred.empty())
                barred.emplace(withSpotsBarred(m_problem.world().level(), plan.barred));
            budget.spend(20 * std::ssize(m_problem.world().pieces()));
            Result<SearchProblem> problem = problemFrom(run, barred ? *barred : m_problem.world());
            if (!problem)
                return std::nullopt;
            problem->filterMoves(plan.keepsMargin ? leavesTimeToSpare : nullptr);
            rest = Prover{*problem, {.explains = false}}.prove(budget, plan.seed).route;
        }
        if (!rest)
            return std::nullopt;
        for (const InputRun& held : rest->inputs)
            route.append(held.input, held.ticks);
        const bool wins = m_problem.judge(m_problem.play(route.inputs)) == RunStatus::Won;
        return wins ? std::optional{std::move(route.inputs)} : std::nullopt;
    }

    PlanResult follow(const RoutePlan& plan, Budget& budget) const
    {
        PlanResult result;
        {
            Budget share{budget,
                         std::min(plan.ticks, budget.left() - std::min(budget.left() / 4, kMeasuringTicks))};
            result.inputs = routeOf(plan, share);
            result.searched = share.spent();
        }
        if (!result.inputs ||
            std::ranges::any_of(m_eased,
                                [&](const EasedRoute& seen) {
                                    return seen.first == *result.inputs && seen.second >= plan.easing;
                                }) ||
            !isMeasurable(m_problem, *result.inputs))
            return result;
        EasedScript& eased = result.eased.emplace(ease(m_problem, *result.inputs, plan.easing, budget));
        if (eased.shortfall() == 0)
            if (Slack slack = measureScript(eased, plan.easing); slack.passes())
                result.slack = std::move(slack);
        if (!result.slack && !budget.exhausted())
            result.spot = tightSpotOf(eased);
        return result;
    }

    void runRound(const std::vector<RoutePlan>& plans, Budget& budget)
    {
        std::vector<PlanResult> results(plans.size());
        const std::vector<std::int64_t> limits(plans.size(), budget.left() / std::ssize(plans));
        std::vector<std::int64_t> spent(plans.size());
        results.resize(spendInParallel(budget, limits, [&](std::size_t index, Budget& share) {
            results[index] = follow(plans[index], share);
            spent[index] = share.spent();
            return results[index].slack.has_value();
        }));
        for (std::size_t index = 0; index < results.size(); ++index) {
            const RoutePlan& plan = plans[index];
            const PlanResult& result = results[index];
            // A share that ran out might have given a route, or eased it further.
            m_cutShort =
                m_cutShort || spent[index] == limits[index] ||
                (!result.inputs && result.searched < plan.ticks && result.searched >= limits[index] / 2);
            take(plan, std::move(results[index]));
        }
    }

    void take(const RoutePlan& plan, PlanResult result)
    {
        if (!result.inputs)
            return;
        const auto same = std::ranges::find(m_eased, *result.inputs, &EasedRoute::first);
        if (same == m_eased.end())
            m_eased.emplace_back(*result.inputs, plan.easing);
        else
            same->second = std::max(same->second, plan.easing);
        if (plan.seed == 0 && plan.opening.empty())
            m_firstSearch = result.searched;
        if (!result.eased)
            return;
        const bool isBest = !m_best || result.slack || result.eased->shortfall() < m_best->eased->shortfall();
        if (result.spot && result.spot->isInherent && std::ranges::count(m_spots, result.spot->bar) == 0)
            m_spots.push_back(result.spot->bar);
        if (isBest) {
            m_best = std::move(result);
            m_best->eased->tester.chargeTo(m_budget);
        }
    }

    /// Whether every win is proved to pass one of the spots at which the routes are tight.
    bool isSpotForced(Budget& budget) const
    {
        // The proof needs a miss of more than a tick's run.
        constexpr Unit kWider = 3 * kUnitsPerPixel;
        if (m_spots.empty() || !m_best->spot || !m_best->spot->isInherent)
            return false;
        const World barred{withSpotsBarred(m_problem.world().level(), m_spots, kWider)};
        const Result<SearchProblem> problem = problemFrom({m_problem.start()}, barred);
        Budget share{budget, budget.left() / 4};
        return problem && Prover{*problem, {.explains = false}}.disprove(share);
    }

    Slack measureBest(const RouteSearchOptions& options)
    {
        Slack slack{.reason = m_budget.cancelled() ? "the search was stopped"
                              : m_eased.empty()
                                  ? "no route was found within the budget, and none was ruled out"
                                  : "the route has too many decisions to measure"};
        if (m_best)
            slack = passes() ? std::move(*m_best->slack) : measureScript(*m_best->eased, options.easing);
        if (slack.isMeasured() && options.jitterSeed)
            addJitter(slack, m_best->eased->tester, *options.jitterSeed);
        if (!slack.route && !m_eased.empty())
            slack.route = m_problem.certify(m_eased.front().first);
        return slack;
    }

    const SearchProblem& m_problem;
    Prover& m_prover;
    Budget& m_budget;
    std::optional<Proof> m_disproof;
    /// Each route that has been found, and how hard it was eased.
    std::vector<EasedRoute> m_eased;
    /// It has its `eased`.
    std::optional<PlanResult> m_best;
    /// The bars of the spots that are tight for any route.
    std::vector<Box> m_spots;
    /// What the solver's own route took to find.
    std::optional<std::int64_t> m_firstSearch;
    bool m_cutShort = false;
    bool m_isSpotForced = false;
};

} // namespace

Slack measureEasiestRoute(const SearchProblem& problem, Prover& prover, const RouteSearchOptions& options,
                          Budget& budget)
{
    return RouteSearch{problem, prover, budget}.run(options);
}

} // namespace weaver::proof
