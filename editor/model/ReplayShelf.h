#pragma once

#include "shared/format/Messages.h"
#include "shared/sim/Replay.h"

#include <QObject>

#include <memory>

namespace weaver {

struct ShelvedReplay {
    /// Its file's name, without the ending.
    QString name;
    /// Empty while it is only in memory.
    QString path;
    /// Null if the file cannot be read, and `error` says why.
    std::shared_ptr<const Replay> replay;
    Error error;
    std::vector<Warning> warnings;

    /// The same name and the same run, wherever they are kept.
    bool isSameAs(const ShelvedReplay& other) const;
    bool operator==(const ShelvedReplay& other) const;
};

/// A level's replays. They are written at once beside a level that has a file, and wait for one otherwise.
class ReplayShelf : public QObject {
    Q_OBJECT

public:
    /// In the order of their names.
    const std::vector<ShelvedReplay>& all() const { return m_replays; }
    /// What else their folder holds, or why it cannot be listed.
    const std::vector<Warning>& skipped() const { return m_skipped; }
    bool hasUnsaved() const;
    bool holds(const ShelvedReplay& shelved) const;

    /// Reads the replays that are stored beside that level, and keeps any unsaved ones. New ones are written
    /// there too if `writable`.
    void load(const QString& levelPath, bool writable);
    /// Writes every replay beside that level, where new ones go from now on. A file that is there already is
    /// never replaced: ours takes another name. Those that cannot be written stay, unsaved.
    Result<> saveBeside(const QString& levelPath);

    /// Adds it under that name, or under "name-2" if that is taken. If it cannot be written it stays,
    /// unsaved.
    Result<> keep(const QString& name, Replay replay);
    /// Adds it under exactly that name, replacing any that has it. If it cannot be written it stays, unsaved.
    /// If that file has changed on disk it is left alone: ours takes another name, and the error says which.
    Result<> put(const QString& name, std::shared_ptr<const Replay> replay);
    /// Adds one that is safe in some other file, such as a bug report. That file is never changed.
    void borrow(const QString& name, Replay replay, const QString& path);
    /// `wanted`, or else "wanted-2" and so on.
    QString freeName(const QString& wanted) const;
    /// Deletes its file too, unless that has changed on disk.
    Result<> remove(const QString& name);

signals:
    void changed();

private:
    QString pathFor(const QString& name) const;
    bool hasChangedOnDisk(const QString& name) const;
    Result<> write(ShelvedReplay& shelved) const;

    QString m_levelPath;
    /// Empty while there is nowhere to write.
    QString m_folder;
    std::vector<ShelvedReplay> m_replays;
    std::vector<Warning> m_skipped;
};

} // namespace weaver
