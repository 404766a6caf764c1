#pragma once

#include "editor/model/Document.h"
#include "editor/model/ReplayShelf.h"
#include "shared/format/Messages.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace weaver {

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
    /// What the reader had to say about the file.
    const std::vector<Warning>& warnings() const { return m_warnings; }

    /// The file that was opened or last saved, or empty.
    const QString& source() const { return m_source; }
    /// False for an untitled level, a diagram and a read-only file, which all need `saveAs`.
    bool savesInPlace() const { return m_savesInPlace; }
    /// For `saveAs`. It is only a name where the level has no folder that can be written.
    QString suggestedPath() const;
    /// The level's name, or else its file's.
    QString title() const;
    bool isModified() const;

    /// Both leave the level marked as changed if they fail.
    Result<> save();
    /// Writes level JSON, and takes the replays along. It refuses a path that does not end in .json.
    Result<> saveAs(const QString& path);
    /// Takes what the file holds now, as one undo step.
    Result<> reload();

    /// Treats a change on disk as seen, and the level as differing from it.
    void keepOurs();

signals:
    /// The title, the source or `isModified` may have changed.
    void statusChanged();
    /// Another program has written the file.
    void changedOnDisk();

private:
    using DiskStamp = std::pair<QDateTime, qint64>;

    DiskStamp stampOnDisk() const;
    void adopt(const QString& path, bool savesInPlace);
    void watch();
    void lookAtDisk();

    Document m_document;
    ReplayShelf m_replays;
    std::vector<Warning> m_warnings;
    QString m_source;
    bool m_savesInPlace = false;
    bool m_readOnly = false;
    DiskStamp m_stamp;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace weaver
