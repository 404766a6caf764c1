#include "editor/analysis/BackgroundProver.h"

#include "editor/analysis/Deliver.h"
#include "editor/audit/Audit.h"

namespace weaver {
namespace {

constexpr std::int64_t kQuickSlackBudget = 4'000'000;
constexpr std::int64_t kQuickCheeseBudget = 2'000'000;

Slack slackOf(const World& world, const Replay& route, Effort effort, const std::stop_token& stop)
{
    const bool quick = effort == Effort::Quick;
    const std::int64_t budget = quick ? kQuickSlackBudget : kDefaultSlackBudget;
    Slack slack = *findKindestRoute(world, {}, {budget}, stop);
    // The search may miss a level that only a stored run is known to win.
    if (!slack.route)
        return measureSlack(world, route, {quick ? budget / 2 : budget}, stop);
    if (quick && slack.verdict == SlackVerdict::TooTight && slack.simulated >= budget) {
        slack.verdict = SlackVerdict::Undecided;
        slack.reason = "no kinder route was found in a quick search; " + slack.reason;
    }
    return slack;
}

} // namespace

bool Proving::canGoDeeper() const
{
    if (underWay == Effort::Thorough || (proof && proof->verdict == Verdict::Unsolvable))
        return false;
    return trapsEffort != Effort::Thorough || (isSolved() && cheeseEffort != Effort::Thorough);
}

std::optional<Proof> proveByAny(const World& world, std::span<const std::shared_ptr<const Replay>> routes,
                                const std::stop_token& stop)
{
    for (const auto& route : routes)
        if (auto proof = route ? proveByReplay(world, *route, kDefaultSolveBudget, stop) : std::nullopt)
            return proof;
    return std::nullopt;
}

BackgroundProver::BackgroundProver(const Document& document, Analyst& analyst, const ReplayShelf& shelf)
    : m_document(document), m_analyst(analyst), m_shelf(shelf)
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(std::chrono::milliseconds{300});
    connect(&m_quiet, &QTimer::timeout, this, &BackgroundProver::probe);
    connect(&analyst, &Analyst::outdated, this, &BackgroundProver::forget);
    connect(&analyst, &Analyst::worldBuilt, this, &BackgroundProver::decide);
    connect(&shelf, &ReplayShelf::changed, this, [this] {
        // A run that the designer has just kept may settle what the search could not.
        const bool open = !m_proving.proof || m_proving.proof->verdict == Verdict::Unknown;
        if (open && m_analyst.analysis().world)
            decide();
    });
}

template <class Store>
void BackgroundProver::tell(const std::stop_token& stop, Store store)
{
    deliver(*this, stop, [this, store = std::move(store)]() mutable {
        store(m_proving);
        emit changed();
    });
}

void BackgroundProver::setUnderWay(Effort effort)
{
    m_proving.underWay = effort;
    emit changed();
}

void BackgroundProver::forget()
{
    m_worker.cancel();
    m_quiet.stop();
    m_deciding = true;
    m_proving = {.reach = std::move(m_proving.reach)};
    emit changed();
}

void BackgroundProver::checkThoroughly()
{
    if (!m_proving.canGoDeeper())
        return;
    setUnderWay(Effort::Thorough);
    const auto& world = m_analyst.analysis().world;
    if (world && isTooLargeToSearchUnasked(*world))
        decide();
    else if (!m_deciding)
        probe();
}

void BackgroundProver::stopChecking()
{
    if (m_proving.underWay != Effort::Thorough)
        return;
    if (m_proving.proof) {
        m_worker.cancel();
        m_quiet.stop();
        m_deciding = false;
    }
    setUnderWay(m_proving.proof ? Effort::None : Effort::Quick);
}

void BackgroundProver::setSlackWanted(bool wanted)
{
    if (std::exchange(m_slackWanted, wanted) == wanted || m_deciding || m_proving.heldBack ||
        !m_proving.isSolved() || m_proving.underWay == Effort::Thorough)
        return;
    setUnderWay(Effort::Quick);
    probe();
}

void BackgroundProver::decide()
{
    const std::shared_ptr<const World> world = m_analyst.analysis().world;
    const bool heldBack = m_proving.underWay != Effort::Thorough && isTooLargeToSearchUnasked(*world);
    std::vector routes{m_lastRoute};
    std::ranges::copy(m_shelf.wins(), std::back_inserter(routes));
    m_quiet.stop();
    m_deciding = true;
    m_proving.underWay = std::max(m_proving.underWay, Effort::Quick);
    m_worker.post([this, world, routes, heldBack](const std::stop_token& stop) {
        std::optional<Proof> proof = proveByAny(*world, routes, stop);
        if (proof)
            tell(stop, [proof](Proving& proving) { proving.proof = proof; });
        tell(stop, [reach = heldBack ? Reach{} : analyseReach(*world, kDefaultSolveBudget, stop)](
                       Proving& proving) mutable { proving.reach = std::move(reach); });
        if (!proof && heldBack)
            proof = {.reason = "a level this large is searched only when you choose Check thoroughly"};
        else if (!proof && !stop.stop_requested())
            proof = solve(*world, kDefaultSolveBudget, stop);
        tell(stop, [this, proof, heldBack](Proving& proving) {
            m_deciding = false;
            proving.proof = proof;
            proving.heldBack = heldBack;
            if (proof->route)
                m_lastRoute = std::make_shared<const Replay>(*proof->route);
            if (heldBack || proof->verdict == Verdict::Unsolvable)
                proving.underWay = Effort::None;
            else
                m_quiet.start();
        });
    });
}

void BackgroundProver::probe()
{
    m_quiet.stop();
    if (m_document.inTransaction()) {
        m_quiet.start();
        return;
    }
    // None for a search that has nothing to add.
    const Effort effort = m_proving.underWay;
    const auto due = [](bool applies, Effort done, Effort wanted) {
        return applies && done < wanted ? wanted : Effort::None;
    };
    const bool solved = m_proving.isSolved();
    const bool slackPasses = m_proving.slack && m_proving.slack->passes();
    const Effort traps = due(true, m_proving.trapsEffort, effort);
    const Effort slack =
        due(solved && !slackPasses, m_proving.slackEffort, m_slackWanted ? Effort::Thorough : effort);
    const Effort cheese = due(solved, m_proving.cheeseEffort, effort);

    m_worker.post([=, this, world = m_analyst.analysis().world,
                   route = m_lastRoute](const std::stop_token& stop) {
        if (traps != Effort::None) {
            const std::int64_t budget = traps == Effort::Quick ? kQuickSearchBudget : kDefaultTrapsBudget;
            tell(stop, [traps, found = findTraps(*world, budget, stop)](Proving& proving) {
                proving.traps = found;
                proving.trapsEffort = traps;
            });
        }
        if (slack != Effort::None && !stop.stop_requested())
            tell(stop, [slack, found = slackOf(*world, *route, slack, stop)](Proving& proving) {
                proving.slack = found;
                proving.slackEffort = slack;
            });
        if (cheese != Effort::None && !stop.stop_requested()) {
            const std::int64_t budget = cheese == Effort::Quick ? kQuickCheeseBudget : kDefaultCheeseBudget;
            tell(stop, [cheese, found = findCheese(*world, budget, stop)](Proving& proving) {
                proving.cheese.emplace(found);
                proving.cheeseEffort = cheese;
            });
        }
        tell(stop, [](Proving& proving) { proving.underWay = Effort::None; });
    });
}

} // namespace weaver
