#pragma once

#include "editor/analysis/Analyst.h"
#include "editor/proof/Cheese.h"
#include "editor/proof/Reach.h"
#include "editor/proof/Solver.h"
#include "editor/proof/Traps.h"

#include <QTimer>

namespace weaver {

/// How hard a search has looked.
enum class Effort : std::uint8_t {
    None,
    Quick,    ///< What is done unasked: about a second for all the searches together.
    Thorough, ///< With the budget of its `weaver` command.
};

/// What has been proved of the level as it stands. Each part is absent until its search ends.
struct Proving {
    std::optional<Proof> proof;
    /// Unlike the rest, it stays while the next is worked out, so that it does not flicker in a drag.
    std::optional<Reach> reach;
    /// These are searched for once a level has been left alone for a moment: slack and cheese if it is
    /// solved, and traps unless it is unsolvable.
    std::optional<Slack> slack;
    std::optional<TrapReport> traps;
    std::optional<Result<CheeseReport>> cheese;
    Effort slackEffort = Effort::None;
    Effort trapsEffort = Effort::None;
    Effort cheeseEffort = Effort::None;
    /// Of the searches that are running or about to. None once the prover is at rest.
    Effort underWay = Effort::Quick;
    /// The level is too large to be searched unasked, so only its known routes have been played.
    bool heldBack = false;

    bool isSolved() const { return proof && proof->verdict == Verdict::Solved; }
    bool isFinished() const { return underWay == Effort::None; }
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

signals:
    void changed();

private:
    void forget();
    void decide();
    void probe();
    void setUnderWay(Effort effort);

    /// Calls `store` on the Proving, unless the job is out of date by then.
    template <class Store>
    void tell(const std::stop_token& stop, Store store);

    const Document& m_document;
    const Analyst& m_analyst;
    const ReplayShelf& m_shelf;
    Proving m_proving;
    std::shared_ptr<const Replay> m_lastRoute;
    bool m_slackWanted = false;
    /// The verdict's job has not ended yet.
    bool m_deciding = true;
    QTimer m_quiet;
    Worker m_worker;
};

/// A proof from the first of these that wins the level as it is, if any does. Null ones are skipped.
std::optional<Proof> proveByAny(const World& world, std::span<const std::shared_ptr<const Replay>> routes,
                                const std::stop_token& stop);

} // namespace weaver
