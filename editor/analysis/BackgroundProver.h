#pragma once

#include "editor/analysis/Analyst.h"
#include "editor/proof/Cheese.h"
#include "editor/proof/Reach.h"
#include "editor/proof/Solver.h"
#include "editor/proof/Traps.h"

#include <QTimer>

namespace weaver {

/// What has been proved of the level as it stands. Each part is absent until its search ends.
struct Proving {
    std::optional<Proof> proof;
    /// Unlike the rest, it stays while the next is worked out, so that it does not flicker in a drag.
    std::optional<Reach> reach;
    /// These three are searched for once a solved level has been left alone for a moment.
    std::optional<Slack> slack;
    std::optional<TrapReport> traps;
    std::optional<Result<CheeseReport>> cheese;

    bool isSolved() const { return proof && proof->verdict == Verdict::Solved; }
    bool isFinished() const { return proof && (!isSolved() || cheese); }
};

/// Keeps a level's verdict up to date, off the interface's thread. An edit drops it at once and cancels the
/// search. The last route and the stored wins are played first; the solver runs only if none still wins.
class BackgroundProver : public QObject {
    Q_OBJECT

public:
    BackgroundProver(const Document& document, Analyst& analyst, const ReplayShelf& shelf);

    const Proving& proving() const { return m_proving; }

signals:
    void changed();

private:
    void forget();
    void decide();
    void probe();

    template <class Part, class Value>
    void tell(const std::stop_token& stop, std::optional<Part> Proving::* part, Value value);

    const Document& m_document;
    const Analyst& m_analyst;
    const ReplayShelf& m_shelf;
    Proving m_proving;
    std::shared_ptr<const Replay> m_lastRoute;
    QTimer m_quiet;
    Worker m_worker;
};

/// A proof from the first of these that wins the level as it is, if any does. Null ones are skipped.
std::optional<Proof> proveByAny(const World& world, std::span<const std::shared_ptr<const Replay>> routes,
                                const std::stop_token& stop);

} // namespace weaver
