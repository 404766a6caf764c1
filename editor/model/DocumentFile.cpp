#include "editor/model/DocumentFile.h"

#include "editor/model/Edits.h"
#include "editor/model/Paths.h"
#include "shared/disk/BugReportFile.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"

#include <QFileInfo>

namespace weaver {
namespace {

bool isJsonPath(const QString& path)
{
    return path.endsWith(".json", Qt::CaseInsensitive);
}

bool canWrite(const QString& path)
{
    // The permission bits count even for a user who may ignore them.
    const QFileInfo file{path};
    return file.isWritable() &&
           file.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
}

} // namespace

DocumentFile::DocumentFile(Level level) : m_document(std::move(level))
{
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
    file->m_replays.borrow("bug-report", std::move(report->replay), path);
    return file;
}

Result<std::unique_ptr<DocumentFile>> DocumentFile::open(const QString& path)
{
    auto loaded = loadLevel(toPath(path));
    if (!loaded)
        return fail(loaded.error());
    auto file = std::make_unique<DocumentFile>(std::move(loaded->level));
    file->m_warnings = std::move(loaded->warnings);
    const bool writable = canWrite(path) && canWrite(QFileInfo{path}.absolutePath());
    file->adopt(path, writable && isJsonPath(path));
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
    return !m_document.history().isClean() || m_replays.hasUnsaved();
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
    m_document.interrupt();
    if (auto saved = saveLevel(m_document.level(), toPath(path)); !saved)
        return saved;
    m_readOnly = false;
    adopt(path, true);
    m_document.history().setClean();
    return m_replays.saveBeside(m_source);
}

Result<> DocumentFile::reload()
{
    m_stamp = stampOnDisk();
    auto loaded = loadLevel(toPath(m_source));
    if (!loaded) {
        keepOurs();
        return fail(loaded.error());
    }
    m_warnings = std::move(loaded->warnings);
    m_document.interrupt();
    m_document.apply("Reload", editBetween(m_document.level(), loaded->level));
    m_document.history().setClean();
    return {};
}

void DocumentFile::keepOurs()
{
    m_stamp = stampOnDisk();
    m_document.history().resetClean();
}

DocumentFile::DiskStamp DocumentFile::stampOnDisk() const
{
    const QFileInfo file{m_source};
    return {file.lastModified(), file.size()};
}

void DocumentFile::adopt(const QString& path, bool savesInPlace)
{
    m_source = QFileInfo{path}.absoluteFilePath();
    m_savesInPlace = savesInPlace;
    m_stamp = stampOnDisk();
    watch();
}

void DocumentFile::watch()
{
    // An atomic save replaces the file, and the watch goes with the old one.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    for (const QString& path :
         {m_source, QFileInfo{m_source}.path(), fromPath(replayFolderOf(toPath(m_source)))})
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
}

void DocumentFile::lookAtDisk()
{
    watch();
    if (!QFileInfo::exists(m_source)) {
        // What is open is now the only copy, replays included.
        m_replays.forgetFiles();
        keepOurs();
        return;
    }
    if (!m_readOnly)
        m_replays.load(m_source, true);
    if (const DiskStamp stamp = stampOnDisk(); stamp != std::exchange(m_stamp, stamp))
        emit changedOnDisk();
}

} // namespace weaver
