#pragma once

#include "editor/analysis/Analyst.h"
#include "editor/analysis/Breakage.h"
#include "editor/check/Evidence.h"
#include "editor/proof/LeastJump.h"
#include "editor/proof/Reach.h"

#include <QTimer>

namespace weaver {

/// How hard a search has looked.
enum class Depth : std::uint8_t {
    None,
    Quick,    ///< What is done unasked: the standard effort, as in `weaver check`.
    Thorough, ///< As in `weaver check --thorough`.
};

/// What has been proved of the level as it stands. Each part is absent until its search ends.
struct Proving {
    /// Until the evidence has a win, it may rest on the last route that won, so it is back within a frame.
    std::optional<Proof> proof;
    /// While the search for a win runs on, and if it gives up: its best attempt, and where that goes.
    std::optional<Furthest> furthest;
    Trail attempt;
    /// If a route won before an edit, and there is no win now or none is soon found.
    std::optional<Breakage> breakage;
    /// Unlike the rest, these two stay while the next are worked out, so that they do not flicker in a drag.
    std::optional<Reach> reach;
    /// What reading the level would warn of, once it is saved. None until it has been edited.
    std::optional<std::vector<Warning>> warnings;
    /// These three are searched for once a level has been left alone for a moment.
    Evidence evidence;
    std::optional<Slack> slack;
    /// Only for a level that a height or a gap makes unsolvable.
    std::optional<LeastJump> leastJump;
    Depth evidenceDepth = Depth::None;
    Depth slackDepth = Depth::None;
    /// Of the searches that are running or about to. None once the prover is at rest.
    Depth underWay = Depth::Quick;

    bool isSolved() const { return proof && proof->verdict == Verdict::Solved; }
    /// Whether slack was measured, and no route that was found meets the bar.
    bool isTooTight() const { return slack && slack->isMeasured() && !slack->passes(); }
    bool isFinished() const { return underWay == Depth::None; }
    /// Whether `checkThoroughly` has anything left to do.
    bool canGoDeeper() const;
};

/// Keeps a level's verdict up to date, off the interface's thread. An edit drops it at once and cancels the
/// search. The last route and the stored wins are played first; the solver runs only if none still wins.
class BackgroundProver : public QObject {
    Q_OBJECT

public:
    BackgroundProver(const Document& document, Analyst& analyst, const ReplayShelf& shelf);

    const Proving& proving() const { return m_proving; }

    /// Runs every search with its full budget, once: the next edit ends it.
    void checkThoroughly();
    /// Ends a thorough check. What has been found stays.
    void stopChecking();
    /// While this is on, as when its windows are drawn, slack always gets its full budget.
    void setSlackWanted(bool wanted);
    /// Gives a route to try first after the next edit.
    void suggestRoute(Replay route) { keepRoute(std::move(route), nullptr); }

signals:
    void changed();

private:
    void forget();
    void decide();
    void keepRoute(Replay route, std::shared_ptr<const World> won);
    void takeEvidence(const Evidence& evidence);
    void probe();
    void setUnderWay(Depth depth);

    /// Calls `store` on the Proving, unless the job is out of date by then.
    template <class Store>
    void tell(const std::stop_token& stop, Store store);

    const Document& m_document;
    const Analyst& m_analyst;
    const ReplayShelf& m_shelf;
    Proving m_proving;
    std::shared_ptr<const Replay> m_lastRoute;
    /// The level that it last won. Null if that is not known.
    std::shared_ptr<const World> m_lastWon;
    bool m_slackWanted = false;
    /// The verdict's job has not ended yet.
    bool m_deciding = true;
    QTimer m_quiet;
    Worker m_worker;
};

} // namespace weaver
