#include "editor/analysis/BackgroundProver.h"

#include "editor/analysis/Deliver.h"
#include "shared/format/LevelText.h"

namespace weaver {
namespace {

constexpr std::int64_t kQuickSlackBudget = 4'000'000;

} // namespace

bool Proving::canGoDeeper() const
{
    if (underWay == Depth::Thorough || (proof && proof->verdict == Verdict::Unsolvable))
        return false;
    return evidenceDepth != Depth::Thorough;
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
        // A stored win may have come or gone, and the proofs rest on those.
        m_proving.evidence.proof.reset();
        m_proving.evidence.unwonRooms.reset();
        m_proving.evidence.unmetStarts.reset();
        if (m_analyst.analysis().world)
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

void BackgroundProver::setUnderWay(Depth depth)
{
    m_proving.underWay = depth;
    emit changed();
}

void BackgroundProver::forget()
{
    m_worker.cancel();
    m_quiet.stop();
    m_deciding = true;
    m_proving = {.reach = std::move(m_proving.reach), .warnings = std::move(m_proving.warnings)};
    emit changed();
}

void BackgroundProver::checkThoroughly()
{
    if (!m_proving.canGoDeeper())
        return;
    setUnderWay(Depth::Thorough);
    if (!m_deciding)
        probe();
}

void BackgroundProver::stopChecking()
{
    if (m_proving.underWay != Depth::Thorough)
        return;
    // The standard check still has to be finished.
    setUnderWay(Depth::Quick);
    if (!m_deciding)
        probe();
}

void BackgroundProver::setSlackWanted(bool wanted)
{
    if (std::exchange(m_slackWanted, wanted) == wanted || m_deciding || !m_proving.isSolved() ||
        m_proving.underWay == Depth::Thorough)
        return;
    setUnderWay(Depth::Quick);
    probe();
}

void BackgroundProver::decide()
{
    const std::shared_ptr<const World> world = m_analyst.analysis().world;
    m_quiet.stop();
    m_deciding = true;
    m_proving.underWay = std::max(m_proving.underWay, Depth::Quick);
    m_worker.post([this, world, last = m_lastRoute, won = m_lastWon,
                   replays = keptReplaysOf(m_shelf)](const std::stop_token& stop) {
        const CheckSources sources{.replays = replays, .stop = stop};
        // The last route is in no file, so neither it nor a repair of it is evidence: `weaver check` could
        // not see it.
        const std::optional<Proof> again =
            last ? proveByReplay(*world, *last, kDefaultSolveBudget, stop) : std::nullopt;
        std::optional<Proof> proof = again ? again : proveByStoredWin(*world, sources);
        if (proof)
            tell(stop, [proof](Proving& proving) { proving.proof = proof; });
        tell(stop, [reach = analyseReach(*world, kDefaultSolveBudget, stop)](Proving& proving) mutable {
            proving.reach = std::move(reach);
        });
        bool owesBreakage = last && won && won != world;
        const auto tellWhere = [&](const Proof& noWin) {
            if (const std::optional<Furthest>& furthest = noWin.furthest)
                tell(stop, [furthest, trail = trailOf(*world, furthest->replay, stop)](Proving& proving) {
                    proving.furthest = furthest;
                    proving.attempt = trail;
                });
            if (!stop.stop_requested() && std::exchange(owesBreakage, false))
                tell(stop, [found = findBreakage(*won, *world, *last, stop)](Proving& proving) {
                    proving.breakage = found;
                });
        };
        const bool followsLast = !proof && last;
        if (!proof && !stop.stop_requested())
            proof = *solveWith(*world, {},
                               {.budget = kStandardEffort.solve,
                                .known = last ? std::vector{last.get()} : std::vector<const Replay*>{},
                                .progress = tellWhere},
                               stop);
        const bool isEvidence = !again && !(followsLast && proof && proof->route);
        tell(stop, [this, world, proof, isEvidence](Proving& proving) {
            m_deciding = false;
            proving.proof = proof;
            if (isEvidence)
                proving.evidence.proof = proof;
            if (!proof->furthest)
                proving.furthest.reset();
            if (proof->route)
                keepRoute(*proof->route, world);
            m_quiet.start();
        });
        if (proof && !proof->route)
            tellWhere(*proof);
    });
}

void BackgroundProver::keepRoute(Replay route, std::shared_ptr<const World> won)
{
    m_lastRoute = std::make_shared<const Replay>(std::move(route));
    m_lastWon = std::move(won);
}

void BackgroundProver::takeEvidence(const Evidence& evidence)
{
    // Every view then gives the time of the one route that `weaver check` finds.
    if (!m_proving.evidence.proof && evidence.proof && evidence.proof->route) {
        m_proving.proof = evidence.proof;
        keepRoute(*evidence.proof->route, m_analyst.analysis().world);
    }
    m_proving.evidence = evidence;
}

void BackgroundProver::probe()
{
    m_quiet.stop();
    if (m_document.inTransaction()) {
        m_quiet.start();
        return;
    }
    const Depth depth = m_proving.underWay;
    Evidence known = m_proving.evidence;
    if (depth == Depth::Thorough)
        known = {known.proof, known.unwonRooms};
    // Slack is no part of the standard check, but the canvas and the foot of the Problems panel show it.
    const Depth slackDepth = m_slackWanted ? Depth::Thorough : depth;
    const bool slackIsDue = m_proving.isSolved() && m_proving.slackDepth < slackDepth &&
                            !(m_proving.slack && m_proving.slack->passes());
    const bool jumpIsDue =
        m_proving.proof && m_proving.proof->verdict == Verdict::Unsolvable && !m_proving.leastJump;

    m_worker.post([=, this, world = m_analyst.analysis().world, written = m_analyst.analysis().written,
                   edited = m_analyst.revision() > 0, route = m_lastRoute,
                   replays = keptReplaysOf(m_shelf)](const std::stop_token& stop) {
        if (edited)
            if (const auto saved = parseLevel(formatLevel(written ? *written : world->level()), {}))
                tell(stop, [warnings = saved->warnings](Proving& proving) { proving.warnings = warnings; });
        Evidence evidence = known;
        // A thorough check takes the place of the standard one only when it is whole.
        gatherEvidence(*world, {.replays = replays, .stop = stop},
                       depth == Depth::Thorough ? kThoroughEffort : kStandardEffort, evidence, [&] {
                           if (depth != Depth::Thorough)
                               tell(stop, [this, evidence](Proving&) { takeEvidence(evidence); });
                       });
        tell(stop, [this, evidence, depth](Proving& proving) {
            takeEvidence(evidence);
            proving.evidenceDepth = std::max(proving.evidenceDepth, depth);
        });
        if (jumpIsDue && !stop.stop_requested())
            tell(stop, [found = findLeastJump(world->level(), kDefaultJumpBudget, stop).found](
                           Proving& proving) { proving.leastJump = found; });
        if (slackIsDue && !stop.stop_requested()) {
            const std::int64_t budget =
                slackDepth == Depth::Quick ? kQuickSlackBudget : kThoroughEffort.slack;
            tell(stop, [slackDepth, found = evidence.slack ? *evidence.slack
                                                           : slackOfLevel(*world, {.route = *route},
                                                                          {.replays = replays, .stop = stop},
                                                                          budget)](Proving& proving) {
                proving.slack = found;
                proving.slackDepth = slackDepth;
            });
        }
        tell(stop, [](Proving& proving) { proving.underWay = Depth::None; });
    });
}

} // namespace weaver
