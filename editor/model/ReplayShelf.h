#pragma once

#include "editor/model/ReplayJournal.h"
#include "shared/disk/FileSet.h"
#include "shared/format/Messages.h"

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
    /// What its file holds, while `replay` differs from that and waits for the level to be saved. Else null.
    std::shared_ptr<const Replay> stored;
    /// What waits includes a change by the designer, which following the level again would not give back.
    bool edited = false;

    /// The same name and the same run, wherever they are kept.
    bool isSameAs(const ShelvedReplay& other) const;
    bool operator==(const ShelvedReplay& other) const;
};

/// A level's replays. They are written at once beside a level that has a file, and wait for one otherwise.
///
/// The files always belong to the level as it was last saved. So once an undo step has changed the replays,
/// as a rename does, they change only in memory until the level is saved or the step is undone.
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
    /// there too if `writable`. A file that is new or has changed follows the steps that are not saved yet.
    void load(const QString& levelPath, bool writable);
    /// Says that the level and its folder of replays have been moved to that path.
    void followMove(const QString& levelPath);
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
    /// Renames its file too. It refuses a name that is taken, or that a file cannot have.
    Result<> rename(const QString& name, const QString& newName);
    /// Deletes its file too, unless that has changed on disk.
    Result<> remove(const QString& name);

    /// Takes every replay through an undo step. Only the Document calls it.
    void follow(StepCrossing crossing);
    /// The files that must be written together with the level, if it stays where it is.
    Result<std::vector<FileUpdate>> waitingFiles() const;
    /// The edit that gives the replays as they would be in the saved level.
    ReplayEdit backToSaved() const;
    /// The level in memory is now the one on disk.
    void levelIsSaved() { m_journal = {}; }

signals:
    void changed();
    /// The replays have gone through an undo step. Whoever holds another run of the level can take it along.
    /// It comes before `changed`.
    void followed(weaver::StepCrossing& crossing);

private:
    /// Gives a replay that has just been read its place in the edited level. `old` is what the shelf had.
    void catchUp(ShelvedReplay& read, const ShelvedReplay* old) const;
    QString pathFor(const QString& name) const;
    bool hasChangedOnDisk(const QString& name) const;
    Result<> write(ShelvedReplay& shelved) const;

    QString m_levelPath;
    /// Empty while there is nowhere to write.
    QString m_folder;
    std::vector<ShelvedReplay> m_replays;
    std::vector<Warning> m_skipped;
    ReplayJournal m_journal;
};

} // namespace weaver
