#pragma once

#include "editor/analysis/Analyst.h"
#include "editor/replay/Timeline.h"

#include <QUndoStack>

namespace weaver {

/// One of a level's replays, open for study: a playhead, edits with undo, and a timeline that follows every
/// change to the level.
///
/// Each change goes to the shelf at once, so there is never anything to save. The first edit of the inputs
/// makes a copy, and leaves the recording as it is.
class ReplayBench : public QObject {
    Q_OBJECT

public:
    ReplayBench(ReplayShelf& shelf, Analyst& analyst);

    /// Does nothing unless the shelf has a readable replay of that name.
    void open(const QString& name);
    /// Opens a run that is not on the shelf, such as a player's. Any change to it makes a copy there.
    void visit(const QString& name, Replay replay);
    void close();

    /// Whether the run that is open is not on the shelf.
    bool showsVisitor() const { return m_visiting && name() == m_openedName; }

    /// The rest need it to be open.
    bool isOpen() const { return m_draft.replay != nullptr; }
    const QString& name() const { return m_draft.name; }
    const Replay& replay() const { return *m_draft.replay; }
    /// Of the replay as it was opened or last recorded.
    const Trail& oldTrail() const { return m_oldTrail; }

    /// Null until the first has been built. After a change the last one stays until the next is ready.
    const Timeline* timeline() const { return m_timeline.get(); }
    /// Whether the timeline is that of the level and the replay as they stand.
    bool isCurrent() const { return m_current; }

    /// From 0 to the replay's length.
    Tick playhead() const { return m_playhead; }
    void seek(Tick tick);
    /// At the playhead, in the timeline's World. Null while there is no timeline.
    const State* state() const { return m_atPlayhead ? &m_atPlayhead->state() : nullptr; }

    /// Each is one step of `history`.
    void editInputs(const QString& text, Replay edited);
    /// Replaces the note at the playhead. An empty one removes it.
    void pinNote(const std::string& text);
    void setExpectation(Expectation expect);
    /// Takes the way that it plays now as its recording. If it fails, a copy takes it, as for an edit.
    void recordAgain();
    QUndoStack& history() { return m_history; }

signals:
    /// It has been opened, closed or edited, or has a new timeline.
    void changed();
    void playheadMoved();
    /// A change could not be written. It stays on the shelf, unsaved.
    void failed(const weaver::Error& error);

private:
    struct Draft {
        QString name;
        std::shared_ptr<const Replay> replay;
    };
    class Step;

    void change(const QString& text, QString name, Replay replay);
    /// Makes `other` the draft, and the old draft `other`.
    void exchange(Draft& other);
    void adopt(Draft draft);
    void followShelf();
    void followLevel();
    void rebuild();

    ReplayShelf& m_shelf;
    Analyst& m_analyst;
    Draft m_draft;
    QString m_openedName;
    bool m_visiting = false;
    bool m_writing = false;
    Trail m_oldTrail;
    std::shared_ptr<const Timeline> m_timeline;
    bool m_current = false;
    Tick m_playhead = 0;
    std::optional<Playback> m_atPlayhead;
    QUndoStack m_history;
    Worker m_worker;
};

} // namespace weaver
