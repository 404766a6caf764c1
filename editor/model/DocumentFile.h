#pragma once

#include "editor/model/Document.h"
#include "editor/model/ReplayShelf.h"
#include "shared/format/Messages.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace weaver {

/// A hash of a file's bytes, which tells whether the file has changed. Empty if the file is missing.
using Fingerprint = QByteArray;

/// A document and its replays, with the file that they came from and go to.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    /// An untitled level.
    explicit DocumentFile(Level level);

    /// Level JSON or a diagram. It writes nothing.
    static Result<std::unique_ptr<DocumentFile>> open(const QString& path);
    /// The report's level, untitled, with its run as the one replay.
    static Result<std::unique_ptr<DocumentFile>> openReport(const QString& path);

    Document& document() { return m_document; }
    ReplayShelf& replays() { return m_replays; }
    /// The warnings from reading the file.
    const std::vector<Warning>& warnings() const { return m_warnings; }

    /// The file that was opened or last saved, or empty.
    const QString& source() const { return m_source; }
    /// The bug report that it was opened from, until it is saved as a level. Otherwise empty.
    QString report() const { return m_source.isEmpty() ? m_report : QString{}; }
    /// False for an untitled level, a diagram and a read-only file, which all need `saveAs`.
    bool savesInPlace() const { return m_savesInPlace; }
    /// For `saveAs`. It is only a name where the level has no folder that can be written.
    QString suggestedPath() const;
    /// The level's name, or else its file's.
    QString title() const;
    bool isModified() const;

    /// Both leave the level marked as changed if they fail. Both refuse to replace the source while
    /// `isBehindDisk`.
    Result<> save();
    /// Writes level JSON, and takes the replays along. The level and the replays that have followed its edits
    /// are written together or not at all. It refuses a path that does not end in .json. Another
    /// level's replays at that path are set aside first: see `replaysInTheWay`.
    Result<> saveAs(const QString& path);
    /// Takes what the file holds now, as one undo step.
    Result<> reload();

    /// Says that the source and its replays have been moved to that path. Unsaved work stays as it is.
    void followMove(const QString& path);

    /// Whether the path leads to the source.
    bool isAt(const QString& path) const;
    /// Whether the source now holds something other than `base`. It reads the file.
    bool isBehindDisk() const;
    /// What the source held when it was last read or saved, or when the designer chose to replace it.
    const Fingerprint& base() const { return m_base; }
    /// For recovered work, which began from an earlier reading of the source.
    void setBase(Fingerprint base) { m_base = std::move(base); }
    /// Lets the next save replace what the source holds now, and marks the level as changed.
    void keepOurs();
    /// Compares with the disk in a moment, as the watcher does after a change. For when it may have missed
    /// one.
    void lookAtDiskSoon() { m_settling.start(); }

    /// Where `saveAs(path)` would move the replays that are stored for that path, or empty if it need not.
    QString replaysInTheWay(const QString& path) const;

signals:
    /// The title, the source or `isModified` may have changed.
    void statusChanged();
    /// Another program has written the file.
    void changedOnDisk();

private:
    void adopt(const QString& path, bool savesInPlace, Fingerprint fingerprint);
    void watch();
    void lookAtDisk();
    void setOnlyCopy(bool onlyCopy);
    Result<> writeLevel(const QString& path);
    /// For a path that shares the source's replays.
    Result<> writeWithReplays(const QString& path);

    Document m_document;
    ReplayShelf m_replays;
    std::vector<Warning> m_warnings;
    QString m_source;
    QString m_report;
    bool m_savesInPlace = false;
    bool m_readOnly = false;
    /// The source is missing or broken, so the level counts as changed.
    bool m_onlyCopy = false;
    Fingerprint m_base;
    Fingerprint m_lastSeen;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace weaver
