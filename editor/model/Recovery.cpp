#include "editor/model/Recovery.h"

#include "editor/model/Edits.h"
#include "editor/model/Paths.h"
#include "shared/disk/LevelFile.h"
#include "shared/format/ReplayJson.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>
#include <QUuid>

namespace weaver {
namespace {

/// With the time that a large level takes to write, this keeps a loss under two seconds.
constexpr std::chrono::milliseconds kCopyDelay{700};

constexpr auto kWorkFile = "/work.level.json";
/// The title, and on the next line the file that the work came from.
constexpr auto kOriginFile = "/origin";
/// The fingerprint of the file that the work began from. Version 0.1.0 did not write it.
constexpr auto kBaseFile = "/base";
/// The stored replays that wait for the level to be saved: for each its name, its file's text and its new
/// text.
constexpr auto kWaitingFile = "/waiting";

std::unique_ptr<QLockFile> lockOf(const QString& folder)
{
    auto lock = std::make_unique<QLockFile>(folder + ".lock");
    // Only its owner's death frees it, never its age.
    lock->setStaleLockTime(0);
    return lock;
}

/// Takes the lock, unless a running editor holds it. What the lock file says does not count: a crash can
/// leave it empty, and a machine can change its name. Qt removes the file only if no process has it locked.
bool isAbandoned(QLockFile& lock)
{
    if (!lock.tryLock() && lock.removeStaleLockFile())
        lock.tryLock();
    // On a full disk no lock can be made at all, and the work must still be offered.
    return lock.isLocked() || lock.error() != QLockFile::LockFailedError;
}

struct RecoveryCopy {
    Level level;
    std::vector<ShelvedReplay> replays;
    QString origin;
    Fingerprint base;
    std::vector<ReplaySwap> waiting;
};

std::string formatWaiting(std::span<const ReplaySwap> swaps)
{
    QJsonArray list;
    for (const auto& [name, before, after] : swaps)
        list.append(QJsonArray{name, QString::fromStdString(formatReplay(*before)),
                               QString::fromStdString(formatReplay(*after))});
    return QJsonDocument{list}.toJson().toStdString();
}

std::vector<ReplaySwap> readWaiting(const QString& folder)
{
    const QJsonArray list =
        QJsonDocument::fromJson(
            QByteArray::fromStdString(readTextFile(toPath(folder + kWaitingFile)).value_or("")))
            .array();
    std::vector<ReplaySwap> swaps;
    for (const auto& entry : list) {
        const QJsonArray parts = entry.toArray();
        Result<Replay> before = parseReplay(parts.at(1).toString().toStdString(), {});
        Result<Replay> after = parseReplay(parts.at(2).toString().toStdString(), {});
        if (before && after)
            swaps.push_back({parts.at(0).toString(), std::make_shared<const Replay>(std::move(*before)),
                             std::make_shared<const Replay>(std::move(*after))});
    }
    return swaps;
}

/// The level and the replays that have followed it are only right together.
Result<> writeWork(const QString& folder, const RecoveryCopy& copy)
{
    Result<std::string> text = levelFileText(copy.level, toPath(folder + kWorkFile));
    if (!text)
        return fail(text.error());
    std::vector<FileUpdate> files;
    if (!copy.waiting.empty() || QFileInfo::exists(folder + kWaitingFile))
        files.push_back({toPath(folder + kWaitingFile), formatWaiting(copy.waiting)});
    files.push_back({toPath(folder + kWorkFile), std::move(*text)});
    return writeFilesTogether(files);
}

Result<> writeCopy(const QString& folder, const RecoveryCopy& copy)
{
    if (auto written = writeFileAtomically(toPath(folder + kOriginFile), copy.origin.toStdString()); !written)
        return written;
    if (auto written = writeWork(folder, copy); !written)
        return written;
    // After the level, so that a crash between the two never pairs old work with a newer file.
    if (auto written = writeFileAtomically(toPath(folder + kBaseFile), copy.base.toStdString()); !written)
        return written;

    ReplayShelf shelf;
    shelf.load(folder + kWorkFile, true);
    const std::vector<ShelvedReplay> copied = shelf.all();
    for (const ShelvedReplay& old : copied)
        if (std::ranges::none_of(copy.replays, [&](const ShelvedReplay& one) { return one.isSameAs(old); }))
            QFile::remove(old.path);
    shelf.load(folder + kWorkFile, true);
    for (const ShelvedReplay& one : copy.replays)
        if (!shelf.holds(one))
            if (auto written = shelf.keep(one.name, *one.replay); !written)
                return written;
    return {};
}

} // namespace

RecoveryKeeper::RecoveryKeeper(DocumentFile& file)
    : m_file(file),
      m_folder(editorDataFolder("recovery") + '/' + QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(lockOf(m_folder)),
      m_worker(std::in_place)
{
    m_due.setSingleShot(true);
    m_due.setInterval(kCopyDelay);
    connect(&m_due, &QTimer::timeout, this, &RecoveryKeeper::copyNow);
    connect(&file, &DocumentFile::statusChanged, this, [this] {
        // The timer is not restarted, or steady work would never be copied.
        if (!m_file.isModified())
            copyNow();
        else if (!m_due.isActive())
            m_due.start();
    });
    // Recovered work has no other copy, so this one is made before the old one can be discarded.
    if (file.isModified())
        makeJob()({});
}

RecoveryKeeper::~RecoveryKeeper()
{
    m_worker.reset();
    QDir{m_folder}.removeRecursively();
}

void RecoveryKeeper::copyNow()
{
    m_due.stop();
    m_worker->post(makeJob());
}

Worker::Job RecoveryKeeper::makeJob()
{
    if (!m_file.isModified())
        return [this](const std::stop_token&) { QDir{m_folder}.removeRecursively(); };

    auto copy = std::make_shared<RecoveryCopy>(RecoveryCopy{.level = m_file.document().committedLevel(),
                                                            .origin = m_file.title() + '\n' + m_file.source(),
                                                            .base = m_file.base()});
    std::ranges::copy_if(m_file.replays().all(), std::back_inserter(copy->replays),
                         [](const ShelvedReplay& one) { return one.replay && !QFileInfo::exists(one.path); });
    for (const ShelvedReplay& one : m_file.replays().all())
        if (one.stored && QFileInfo::exists(one.path))
            copy->waiting.push_back({one.name, one.stored, one.replay});
    return [this, copy](const std::stop_token&) {
        QDir{}.mkpath(m_folder);
        if (!m_lock->isLocked())
            m_lock->tryLock();
        const Result<> written = writeCopy(m_folder, *copy);
        if (!m_failing.exchange(!written) && !written)
            emit failed(written.error());
    };
}

std::vector<LostWork> LostWork::find()
{
    std::vector<LostWork> found;
    const QDir recovery{editorDataFolder("recovery")};
    for (const QFileInfo& entry :
         recovery.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        LostWork work;
        work.m_folder = entry.filePath();
        work.m_lock = lockOf(work.m_folder);
        if (!QFileInfo::exists(work.m_folder + kWorkFile) || !isAbandoned(*work.m_lock))
            continue;
        const auto origin =
            QString::fromStdString(readTextFile(toPath(work.m_folder + kOriginFile)).value_or("Untitled"));
        work.m_title = origin.section('\n', 0, 0);
        work.m_source = origin.section('\n', 1);
        found.push_back(std::move(work));
    }
    return found;
}

Result<std::unique_ptr<DocumentFile>> LostWork::recover() const
{
    auto copy = loadLevel(toPath(m_folder + kWorkFile));
    if (!copy)
        return fail(copy.error());
    const std::vector<ReplaySwap> waiting = readWaiting(m_folder);
    std::unique_ptr<DocumentFile> file;
    if (auto original = DocumentFile::open(m_source)) {
        file = std::move(*original);
        file->document().applyWithReplays("Recover", editBetween(file->document().level(), copy->level),
                                          {.swaps = waiting});
        if (file->isModified())
            file->setBase(QByteArray::fromStdString(readTextFile(toPath(m_folder + kBaseFile)).value_or("")));
    } else {
        file = std::make_unique<DocumentFile>(std::move(copy->level));
        file->document().history().resetClean();
    }
    ReplayShelf shelf;
    shelf.load(m_folder + kWorkFile, false);
    std::vector<ShelvedReplay> ours = shelf.all();
    // One whose file has changed since the crash took no swap. That file stays, and ours takes another name.
    for (const ReplaySwap& swap : waiting)
        ours.push_back({.name = swap.name, .replay = swap.after});
    for (const ShelvedReplay& one : ours)
        if (one.replay && !file->replays().holds(one))
            std::ignore =
                file->replays().keep(one.name, *one.replay); // One that is not written stays, unsaved.
    return file;
}

void LostWork::discard()
{
    QDir{m_folder}.removeRecursively();
    m_lock->unlock();
}

} // namespace weaver
