#include "editor/analysis/BackgroundProver.h"

#include "editor/analysis/Deliver.h"

namespace weaver {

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
    m_quiet.setInterval(std::chrono::milliseconds{500});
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

template <class Part, class Value>
void BackgroundProver::tell(const std::stop_token& stop, std::optional<Part> Proving::* part, Value value)
{
    deliver(*this, stop, [this, part, value = std::move(value)]() mutable {
        (m_proving.*part).emplace(std::move(value));
        emit changed();
    });
}

void BackgroundProver::forget()
{
    m_worker.cancel();
    m_quiet.stop();
    m_proving = {.reach = std::move(m_proving.reach)};
    emit changed();
}

void BackgroundProver::decide()
{
    std::vector routes{m_lastRoute};
    std::ranges::copy(m_shelf.wins(), std::back_inserter(routes));
    m_worker.post([this, world = m_analyst.analysis().world, routes](const std::stop_token& stop) {
        std::optional<Proof> proof = proveByAny(*world, routes, stop);
        if (proof)
            tell(stop, &Proving::proof, *proof);
        tell(stop, &Proving::reach, analyseReach(*world, kDefaultSolveBudget, stop));
        if (!proof && !stop.stop_requested()) {
            proof = solve(*world, kDefaultSolveBudget, stop);
            tell(stop, &Proving::proof, *proof);
        }
        if (proof && proof->route) {
            deliver(*this, stop, [this, route = std::make_shared<const Replay>(*proof->route)] {
                m_lastRoute = route;
                m_quiet.start();
            });
        }
    });
}

void BackgroundProver::probe()
{
    if (m_document.inTransaction()) {
        m_quiet.start();
        return;
    }
    m_worker.post(
        [this, world = m_analyst.analysis().world, route = m_lastRoute](const std::stop_token& stop) {
            Result<Slack> slack = findKindestRoute(*world, {}, {}, stop);
            // The search may miss a level that only a stored run is known to win.
            if (!slack || !slack->route)
                slack = measureSlack(*world, *route, {}, stop);
            tell(stop, &Proving::slack, std::move(*slack));
            tell(stop, &Proving::traps, findTraps(*world, kDefaultTrapsBudget, stop));
            tell(stop, &Proving::cheese, findCheese(*world, kDefaultCheeseBudget, stop));
        });
}

} // namespace weaver
