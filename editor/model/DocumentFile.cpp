#include "editor/model/DocumentFile.h"

#include "editor/model/Edits.h"
#include "editor/model/Paths.h"
#include "shared/disk/BugReportFile.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>

namespace weaver {
namespace {

bool isJsonPath(const QString& path)
{
    return path.endsWith(".json", Qt::CaseInsensitive);
}

Fingerprint fingerprintOf(const QString& path)
{
    const QFileInfo info{path};
    if (!info.isFile())
        return {};
    QFile file{path};
    QCryptographicHash hash{QCryptographicHash::Md5};
    const bool isRead = std::cmp_less_equal(info.size(), kMostFileBytes) && file.open(QIODevice::ReadOnly) &&
                        hash.addData(&file);
    return isRead ? hash.result().toHex()
                  : "unreadable " + QByteArray::number(info.lastModified().toMSecsSinceEpoch());
}

QString replayFolderFor(const QString& level)
{
    return fromPath(replayFolderOf(toPath(level)));
}

/// Whether the two lead to the same place, with links followed. Nothing need be there.
bool isSamePlace(const QString& one, const QString& other)
{
    if (QFileInfo::exists(one))
        return QFileInfo{one} == QFileInfo{other};
    std::error_code ignored;
    return std::filesystem::weakly_canonical(toPath(one), ignored) ==
           std::filesystem::weakly_canonical(toPath(other), ignored);
}

} // namespace

DocumentFile::DocumentFile(Level level) : m_document(std::move(level))
{
    m_document.setReplays(m_replays);
    connect(&m_document.history(), &QUndoStack::indexChanged, this, &DocumentFile::statusChanged);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &DocumentFile::statusChanged);
    connect(&m_replays, &ReplayShelf::changed, this, &DocumentFile::statusChanged);

    // Another program's save is often several steps. Look once they have stopped.
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds{150});
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &DocumentFile::lookAtDisk);
}

Result<std::unique_ptr<DocumentFile>> DocumentFile::openReport(const QString& path)
{
    std::vector<Warning> warnings;
    auto report = loadBugReport(toPath(path), &warnings);
    if (!report)
        return fail(report.error());
    auto file = std::make_unique<DocumentFile>(std::move(report->level));
    file->m_warnings = std::move(warnings);
    file->m_report = QFileInfo{path}.absoluteFilePath();
    file->m_replays.borrow("bug-report", std::move(report->replay), path);
    return file;
}

Result<std::unique_ptr<DocumentFile>> DocumentFile::open(const QString& path)
{
    // Taken first, so that a write during the reading shows as a change.
    Fingerprint fingerprint = fingerprintOf(path);
    auto loaded = loadLevel(toPath(path));
    if (!loaded)
        return fail(loaded.error());
    auto file = std::make_unique<DocumentFile>(std::move(loaded->level));
    file->m_warnings = std::move(loaded->warnings);
    const bool writable = canWrite(path) && canWrite(QFileInfo{path}.absolutePath());
    file->adopt(path, writable && isJsonPath(path), std::move(fingerprint));
    file->m_replays.load(file->m_source, writable);
    file->m_readOnly = !writable;
    return file;
}

QString DocumentFile::suggestedPath() const
{
    const QString ending = ".level.json";
    if (m_savesInPlace)
        return m_source;
    if (m_source.isEmpty())
        return fileNameFor(title()).toLower().replace(' ', '-') + ending;
    const std::filesystem::path stem = levelStemOf(toPath(m_source));
    return fromPath(m_readOnly ? stem.filename() : stem) + ending;
}

QString DocumentFile::title() const
{
    QString name = QString::fromStdString(m_document.level().properties().name).simplified();
    if (name.isEmpty())
        name = m_source.isEmpty() ? "Untitled" : fromPath(levelStemOf(toPath(m_source)).filename());
    return m_readOnly ? name + " (copy)" : name;
}

bool DocumentFile::isModified() const
{
    return !m_document.history().isClean() || m_onlyCopy || m_replays.hasUnsaved();
}

Result<> DocumentFile::save()
{
    if (!m_savesInPlace)
        return fail({"this level has no file of its own yet; use Save As", m_source.toStdString()});
    return saveAs(m_source);
}

Result<> DocumentFile::saveAs(const QString& path)
{
    if (!isJsonPath(path))
        return fail({"the editor saves level JSON; end the name in `.level.json`", path.toStdString()});
    if (isAt(path) && isBehindDisk())
        return fail(
            {"it has changed on disk since it was read; reload it, or use Save As", path.toStdString()});
    m_document.interrupt();
    // A replay that was changed or deleted on disk must not come back as it was.
    if (!m_readOnly && QFileInfo::exists(m_source))
        m_replays.load(m_source, true);
    if (auto written = writeLevel(path); !written)
        return written;
    m_readOnly = false;
    adopt(path, true, fingerprintOf(path));
    m_document.history().setClean();
    return m_replays.saveBeside(m_source);
}

QString DocumentFile::replaysInTheWay(const QString& path) const
{
    const QString folder = replayFolderFor(path);
    if (!m_source.isEmpty() && isSamePlace(folder, replayFolderFor(m_source)))
        return {};
    ReplayShelf theirs;
    theirs.load(path, false);
    if (std::ranges::all_of(theirs.all(),
                            [this](const auto& one) { return one.replay && m_replays.holds(one); }))
        return {};
    QString ending = ".old";
    for (int number = 2; QFileInfo::exists(folder + ending) || QFileInfo::exists(path + ending); ++number)
        ending = ".old-" + QString::number(number);
    return folder + ending;
}

Result<> DocumentFile::writeLevel(const QString& path)
{
    const QString folder = replayFolderFor(path);
    const QString aside = replaysInTheWay(path);
    // `cave.txt`, `cave.json` and `cave.level.json` all keep their replays in `cave.replays`.
    const bool isOurFolder = !m_source.isEmpty() && isSamePlace(folder, replayFolderFor(m_source));
    for (const char* ending : {".txt", ".json", ".level.json"}) {
        const QString other = fromPath(levelStemOf(toPath(path))) + ending;
        if (!isOurFolder && (!aside.isEmpty() || !m_replays.all().empty()) && !isSamePlace(other, path) &&
            QFileInfo::exists(other) && loadLevel(toPath(other)))
            return fail({"it would share its replays with " +
                             mention(QFileInfo{other}.fileName().toStdString()) + "; choose another name",
                         path.toStdString()});
    }
    if (aside.isEmpty() && (isOurFolder || isAt(path)))
        return writeWithReplays(path);
    if (aside.isEmpty())
        return saveLevel(m_document.level(), toPath(path));

    // The replays are of no use without their level, so a copy of that is kept with them.
    const QString oldLevel = path + aside.sliced(folder.size());
    if ((QFileInfo::exists(path) && !QFile::copy(path, oldLevel)) || !QDir{}.rename(folder, aside)) {
        QFile::remove(oldLevel);
        return fail({"the level and the replays that are there cannot be set aside", path.toStdString()});
    }
    Result<> saved = saveLevel(m_document.level(), toPath(path));
    if (!saved && QDir{}.rename(aside, folder))
        QFile::remove(oldLevel);
    return saved;
}

Result<> DocumentFile::writeWithReplays(const QString& path)
{
    Result<std::vector<FileUpdate>> files = m_replays.waitingFiles();
    if (!files)
        return fail(files.error());
    // A diagram hands its replays on to the level that is made of it. Another level file still needs them.
    if (!files->empty() && isJsonPath(m_source) && QFileInfo::exists(m_source) && !isAt(path))
        return fail({"it would change the replays that it shares with " +
                         mention(QFileInfo{m_source}.fileName().toStdString()) + "; choose another name",
                     path.toStdString()});
    Result<std::string> text = levelFileText(m_document.level(), toPath(path));
    if (!text)
        return fail(text.error());
    files->push_back({toPath(path), std::move(*text)});
    return writeFilesTogether(*files);
}

Result<> DocumentFile::reload()
{
    m_lastSeen = fingerprintOf(m_source);
    auto loaded = loadLevel(toPath(m_source));
    setOnlyCopy(!loaded);
    if (!loaded)
        return fail(loaded.error());
    m_base = m_lastSeen;
    m_warnings = std::move(loaded->warnings);
    m_document.interrupt();
    m_document.applyWithReplays("Reload", editBetween(m_document.level(), loaded->level),
                                m_replays.backToSaved());
    m_replays.levelIsSaved();
    m_document.history().setClean();
    return {};
}

void DocumentFile::followMove(const QString& path)
{
    m_source = QFileInfo{path}.absoluteFilePath();
    watch();
    m_replays.followMove(m_source);
    emit statusChanged();
}

bool DocumentFile::isAt(const QString& path) const
{
    return QFileInfo::exists(m_source) && isSamePlace(m_source, path);
}

bool DocumentFile::isBehindDisk() const
{
    const Fingerprint now = fingerprintOf(m_source);
    return !now.isEmpty() && now != m_base;
}

void DocumentFile::keepOurs()
{
    m_base = m_lastSeen = fingerprintOf(m_source);
    m_document.history().resetClean();
    emit statusChanged();
}

void DocumentFile::adopt(const QString& path, bool savesInPlace, Fingerprint fingerprint)
{
    m_source = QFileInfo{path}.absoluteFilePath();
    m_savesInPlace = savesInPlace;
    m_base = m_lastSeen = std::move(fingerprint);
    m_onlyCopy = false;
    watch();
}

void DocumentFile::setOnlyCopy(bool onlyCopy)
{
    if (std::exchange(m_onlyCopy, onlyCopy) != onlyCopy)
        emit statusChanged();
}

void DocumentFile::watch()
{
    // An atomic save replaces the file, and the watch goes with the old one.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    // If the folder has gone, the nearest one above it shows when it comes back.
    QString folder = QFileInfo{m_source}.path();
    while (!QFileInfo::exists(folder) && QFileInfo{folder}.path() != folder)
        folder = QFileInfo{folder}.path();
    for (const QString& path : {m_source, folder, replayFolderFor(m_source)})
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
}

void DocumentFile::lookAtDisk()
{
    if (m_source.isEmpty())
        return;
    watch();
    const Fingerprint now = fingerprintOf(m_source);
    const bool isNews = std::exchange(m_lastSeen, now) != now;
    if (now.isEmpty() || now == m_base)
        setOnlyCopy(now.isEmpty());
    // While the level is missing, the replays in memory may be the only copies too.
    if (!now.isEmpty() && !m_readOnly)
        m_replays.load(m_source, true);
    if (isNews && !now.isEmpty() && now != m_base)
        emit changedOnDisk();
}

} // namespace weaver
