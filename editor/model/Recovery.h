#pragma once

#include "editor/model/DocumentFile.h"
#include "editor/model/Worker.h"

#include <atomic>

class QLockFile;

// Unsaved work is copied to a folder of its own in the user's data folder. The editor that owns a folder
// holds a lock on it, so one with no living owner is what a crash left.

namespace weaver {

/// Keeps the recovery copy of one level up to date, and deletes it on a save or a close.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    explicit RecoveryKeeper(DocumentFile& file);
    ~RecoveryKeeper() override;

    /// Whether the last copy could not be written.
    bool isFailing() const { return m_failing; }

signals:
    /// A copy could not be written. It is not emitted again until one has been.
    void failed(const weaver::Error& error);

private:
    void copyNow();
    Worker::Job makeJob();

    DocumentFile& m_file;
    QString m_folder;
    QTimer m_due;
    std::unique_ptr<QLockFile> m_lock;
    std::atomic<bool> m_failing = false;
    std::optional<Worker> m_worker;
};

/// The unsaved work on one level that a killed editor left behind.
class LostWork {
public:
    /// All the work that no running editor owns. Each holds its lock, so no other editor is offered it
    /// meanwhile.
    static std::vector<LostWork> find();

    const QString& title() const { return m_title; }
    /// The level, marked as changed. If its file is still there, one undo leads back to that, and a save asks
    /// first if the file has changed since the work began.
    Result<std::unique_ptr<DocumentFile>> recover() const;
    void discard();

private:
    QString m_folder;
    QString m_title;
    QString m_source;
    std::shared_ptr<QLockFile> m_lock;
};

} // namespace weaver
