#pragma once

#include "editor/analysis/Trail.h"
#include "editor/check/Inspection.h"
#include "editor/model/Document.h"
#include "editor/model/ReplayShelf.h"
#include "editor/model/Worker.h"

#include <map>

namespace weaver {

/// What is known about a document's level.
struct Analysis {
    /// Of the level as it stands, or null until that has been built.
    std::shared_ptr<const World> world;
    /// By name, for the level as it stands. A replay that has not been played yet is missing.
    std::map<QString, ReplayResult> replays;
    /// The level that `world` was made from, if that has patterns; otherwise null.
    std::shared_ptr<const Level> written;
    /// These two stay while the next are worked out, so that they do not flicker in a drag.
    std::optional<Trail> trail;
    /// What needs no search.
    CheckReport report;
    /// Whether the findings are of the level as it stands. Only then do their fixes fit it.
    bool audited = false;
};

/// The shelf's replays, in the order in which `weaver check` reads them.
std::vector<KeptReplay> keptReplaysOf(const ReplayShelf& shelf);

/// After every edit, builds the World, plays the replays and runs the audit, off the interface's thread.
class Analyst : public QObject {
    Q_OBJECT

public:
    Analyst(Document& document, const ReplayShelf& shelf);

    const Analysis& analysis() const { return m_analysis; }
    /// Counts the changes to the level.
    std::uint64_t revision() const { return m_revision; }
    /// The World of the level as it stands. If the thread is not done, it is built here.
    std::shared_ptr<const World> worldNow() const;
    /// The level as it stands, with its patterns unexpanded, for a job to keep.
    std::shared_ptr<const Level> writtenNow() const;

    /// Chooses the replay whose trail is shown.
    void trace(Replay replay);

signals:
    void changed();
    /// Once for each revision that the thread keeps up with.
    void worldBuilt();
    /// The level has changed, and all that is known of it is out of date.
    void outdated();

private:
    void follow(const Change& change);
    void schedule();
    /// On the thread.
    std::shared_ptr<const World> catchUp();

    Document& m_document;
    const ReplayShelf& m_shelf;
    Analysis m_analysis;
    std::shared_ptr<const Replay> m_traced;
    std::uint64_t m_revision = 0;

    // The thread makes each World from the last one and the edits, so a drag never copies a large level here.
    std::mutex m_mutex;
    std::vector<LevelEdit> m_pending;
    /// Until the first World takes it.
    Level m_firstLevel;
    std::shared_ptr<const World> m_threadWorld;
    /// Null while the level has no patterns: the World then holds it as it was written.
    std::shared_ptr<const Level> m_threadWritten;
    Worker m_worker;
};

} // namespace weaver
