#include "editor/ui/actions/FileActions.h"

#include "editor/exchange/ReadSource.h"
#include "editor/model/Paths.h"
#include "editor/model/Templates.h"
#include "editor/report/RunFiles.h"
#include "editor/tools/Words.h"
#include "editor/ui/exchange/Exports.h"
#include "editor/ui/exchange/ImportDialog.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/pack/NewPack.h"
#include "editor/ui/replay/ReportActions.h"
#include "shared/disk/BugReportFile.h"
#include "shared/disk/PackFile.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QSettings>

namespace weaver {
namespace {

constexpr auto kRecentKey = "recentFiles";

/// "relay" and "relay.txt" both become "relay.level.json", so a diagram is never written over.
QString withLevelEnding(QString path)
{
    if (path.endsWith(".json", Qt::CaseInsensitive))
        return path;
    for (const QString ending : {".txt", ".level"})
        if (path.endsWith(ending, Qt::CaseInsensitive))
            path.chop(ending.size());
    return path + ".level.json";
}

} // namespace

FileActions::FileActions(const Shell& shell) : QObject(&shell.window), m_shell(shell)
{
    Workspace& workspace = shell.workspace;
    QMenu* menu = shell.addMenu("&File");
    shell.toolBar.addAction(addCommand(
        menu, "&New", Qt::CTRL | Qt::Key_N, [this] { create(levelTemplates().front().level()); },
        iconOf(Symbol::New)));
    QMenu* templates = menu->addMenu("New from &Template");
    for (const LevelTemplate& one : levelTemplates())
        addCommand(templates, qtText(one.name), {}, [this, &one] { create(one.level()); });
    shell.toolBar.addAction(
        addCommand(menu, "&Open…", Qt::CTRL | Qt::Key_O, [this] { chooseAndOpen(); }, iconOf(Symbol::Open)));
    m_recent = menu->addMenu("Open &Recent");
    fillRecentMenu();
    menu->addSeparator();
    shell.toolBar.addAction(shell.needLevel(addCommand(
        menu, "&Save", Qt::CTRL | Qt::Key_S, [&, this] { save(*workspace.current()); },
        iconOf(Symbol::Save))));
    shell.needLevel(addCommand(menu, "Save &As…", Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                               [&, this] { saveAs(*workspace.current()); }));
    menu->addSeparator();
    addCommand(menu, "&Import…", Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] { chooseAndImport(); });
    addExportActions(shell, menu, startFolder);
    menu->addSeparator();
    shell.needLevel(
        addCommand(menu, "&Close", Qt::CTRL | Qt::Key_W, [&, this] { close(*workspace.current()); }));
    addCommand(menu, "&Quit", Qt::CTRL | Qt::Key_Q, [this] { m_shell.window.close(); });

    connect(&workspace, &Workspace::openRequested, this, &FileActions::openOrExplain, Qt::QueuedConnection);
    connect(&shell.tabs, &LevelTabs::closeRequested, this, [this](OpenLevel* open) { close(*open); });
    // A watcher misses changes on a network drive, or behind a link.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [&workspace](Qt::ApplicationState state) {
                if (state == Qt::ApplicationActive)
                    for (const auto& open : workspace.levels())
                        open->file().lookAtDiskSoon();
            });
    connect(&workspace, &Workspace::added, this, [this](OpenLevel* open) {
        connect(&open->file(), &DocumentFile::changedOnDisk, this, [this, open] { followDisk(*open); });
        connect(&open->keeper(), &RecoveryKeeper::failed, this, [this](const Error& error) {
            showError(&m_shell.window, "Cannot keep a recovery copy", error);
        });
    });
}

QStringList FileActions::recentFiles()
{
    QStringList files = QSettings{}.value(kRecentKey).toStringList();
    files.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return files;
}

QString FileActions::startFolder()
{
    for (const QString& recent : recentFiles())
        if (const QString folder = QFileInfo{recent}.path(); QFileInfo{folder}.isWritable())
            return folder;
    return QDir::currentPath();
}

Result<> FileActions::open(const QString& path)
{
    if (isPack(toPath(path))) {
        const auto pack = loadPack(toPath(path));
        if (!pack)
            return fail(pack.error());
        // A level that is missing or broken must not keep the designer from the panel, where it can be
        // removed.
        Result<> first;
        for (const PackLevel& level : pack->levels) {
            Result<> opened = isPack(level.path)
                                  ? fail({"its first level is a pack, not a level", path.toStdString()})
                                  : open(fromPath(level.path));
            if (opened) {
                const QFileInfo given{path};
                emit m_shell.workspace.packOpened(
                    given.isDir() ? given.absoluteFilePath() : given.absolutePath(), false);
                return {};
            }
            if (first)
                first = std::move(opened);
        }
        return first;
    }
    for (const auto& open : m_shell.workspace.levels()) {
        if (open->file().isAt(path)) {
            m_shell.workspace.setCurrent(open.get());
            return {};
        }
    }
    if (playtest::holdsRuns(toPath(path))) {
        if (m_shell.workspace.current() == nullptr)
            return fail({"players' runs are shown over a level; open that level first", path.toStdString()});
        m_shell.workspace.current()->playtest().add({QFileInfo{path}.absoluteFilePath()});
        return {};
    }
    if (exchange::isForeignMap(toPath(path))) {
        importMap(path);
        return {};
    }
    const bool isReport = isBugReport(toPath(path));
    auto file = isReport ? DocumentFile::openReport(path) : DocumentFile::open(path);
    if (!file)
        return fail(file.error());
    OpenLevel& opened = m_shell.workspace.add(std::move(*file));
    if (isReport) {
        opened.bench().open(opened.file().replays().all().front().name);
        seekToNote(opened.bench());
    }
    remember(QFileInfo{path}.absoluteFilePath());
    return {};
}

void FileActions::openOrExplain(const QString& path)
{
    const Result<> opened = open(path);
    if (opened)
        return;
    if (opened.error().line == 0 || opened.error().file.ends_with(".json"))
        showError(&m_shell.window, "Cannot open", opened.error());
    else if (ask(&m_shell.window, "Cannot open",
                 qtText(opened.error().describe()) +
                     "\n\nIf it is another game's diagram, it can be imported.",
                 {"&OK", "&Import…"}, 0) == 1)
        importMap(path);
}

void FileActions::chooseAndOpen()
{
    for (const QString& path : QFileDialog::getOpenFileNames(
             &m_shell.window, "Open Level", startFolder(),
             "Levels, diagrams, packs, bug reports, runs and maps (*.json *.txt *.tmx "
             "*.tmj *.world *.ldtk *.ldtkl);;All files (*)"))
        openOrExplain(path);
}

void FileActions::chooseAndImport()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_shell.window, "Import", startFolder(),
                                     "Tiled maps and worlds, LDtk projects and diagrams (*.tmx *.tmj *.world "
                                     "*.json *.ldtk *.ldtkl *.txt *.lvl);;All files (*)");
    if (!path.isEmpty())
        importMap(path);
}

void FileActions::importMap(const QString& path)
{
    const auto takeLevel = [this, path](Level level) {
        create(std::move(level));
        // It is in no file yet, so closing it asks first.
        m_shell.workspace.document()->history().resetClean();
        if (exchange::isForeignMap(toPath(path)))
            remember(QFileInfo{path}.absoluteFilePath());
        emit m_shell.workspace.announced("Imported " + QFileInfo{path}.fileName() + ". Press F5 to play it.");
    };
    auto* dialog = new ImportDialog{&m_shell.window, path, takeLevel,
                                    [this](const QString& pack) { openOrExplain(pack); }};
    connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    // A file that is named at the start comes before the main window shows.
    QTimer::singleShot(0, dialog, &QDialog::open);
}

void FileActions::createPack()
{
    weaver::createPack(&m_shell.window, m_shell.workspace);
}

void FileActions::create(Level level)
{
    m_shell.workspace.add(std::make_unique<DocumentFile>(std::move(level)));
}

bool FileActions::save(OpenLevel& open)
{
    m_shell.tabs.focusCanvas();
    if (!open.file().savesInPlace())
        return saveAs(open);
    if (open.file().isBehindDisk())
        return saveOverNewerFile(open);
    const Result<> saved = open.file().save();
    if (!saved)
        showError(&m_shell.window, "Not saved", saved.error());
    else
        emit m_shell.workspace.announced("Saved " + open.file().source());
    return saved.has_value();
}

bool FileActions::saveAs(OpenLevel& open)
{
    m_shell.tabs.focusCanvas();
    const QString typed = QFileDialog::getSaveFileName(
        &m_shell.window, "Save Level", QDir{startFolder()}.absoluteFilePath(open.file().suggestedPath()),
        "Levels (*.json)");
    if (typed.isEmpty())
        return false;
    const QString path = withLevelEnding(typed);
    if (open.file().isAt(path) && open.file().savesInPlace())
        return save(open);
    if (!confirmSaveAs(open, path, path == typed))
        return false;
    if (const Result<> saved = open.file().saveAs(path); !saved) {
        showError(&m_shell.window, "Not saved", saved.error());
        return false;
    }
    remember(open.file().source());
    emit m_shell.workspace.announced("Saved " + open.file().source());
    return true;
}

bool FileActions::saveOverNewerFile(OpenLevel& open)
{
    m_asking.insert(&open);
    const int answer = ask(&m_shell.window, "Changed on disk",
                           open.file().source() + " has changed on disk since your work on it began.\n\n"
                                                  "Overwrite loses that change. Reload can be undone.",
                           {"&Cancel", "Save &As…", "&Reload", "&Overwrite"}, 0);
    m_asking.remove(&open);
    if (answer == 2)
        reload(open.file());
    if (answer == 3)
        open.file().keepOurs();
    return answer == 1 ? saveAs(open) : answer == 3 && save(open);
}

bool FileActions::confirmSaveAs(OpenLevel& open, const QString& path, bool replacingIsConfirmed)
{
    for (const auto& other : m_shell.workspace.levels()) {
        if (other.get() != &open && other->file().isAt(path) && other->file().isModified()) {
            showError(
                &m_shell.window, "Not saved",
                {"another tab has unsaved changes to it; save or close that first", path.toStdString()});
            return false;
        }
    }
    const bool exists = QFileInfo::exists(path);
    const QString aside = open.file().replaysInTheWay(path);
    if (aside.isEmpty())
        return replacingIsConfirmed || !exists || confirmReplace(&m_shell.window, path + " exists already.");
    const QString name = QFileInfo{path}.fileName();
    return confirmReplace(
        &m_shell.window,
        name + " has replays of its own.\n\nThey will be moved to " + QFileInfo{aside}.fileName() +
            (exists ? ", and the level will be kept as " + name + '.' + QFileInfo{aside}.suffix() : "") +
            '.');
}

bool FileActions::close(OpenLevel& open)
{
    if (!confirmClose(open))
        return false;
    m_shell.workspace.remove(open);
    return true;
}

bool FileActions::confirmQuit()
{
    return std::ranges::all_of(m_shell.workspace.levels(),
                               [this](const auto& open) { return confirmClose(*open); });
}

bool FileActions::confirmClose(OpenLevel& open)
{
    m_shell.tabs.focusCanvas();
    if (!open.file().isModified())
        return true;
    m_shell.workspace.setCurrent(&open);
    const int answer =
        ask(&m_shell.window, "Unsaved changes", "Save the changes to \"" + open.file().title() + "\"?",
            {"&Save", "&Discard", "&Cancel"}, 2);
    return answer == 0 ? save(open) : answer == 1;
}

void FileActions::offerLostWork()
{
    std::vector<LostWork> lost = LostWork::find();
    if (lost.empty())
        return;
    QStringList titles;
    for (const LostWork& work : lost)
        titles << work.title();
    const int answer = ask(&m_shell.window, "Recover unsaved work",
                           "The editor stopped with unsaved work in:\n\n" + titles.join('\n'),
                           {"&Recover", "&Discard", "&Later"}, 2);
    for (LostWork& work : lost) {
        if (answer == 1)
            work.discard();
        if (answer != 0)
            continue;
        auto file = work.recover();
        if (!file)
            showError(&m_shell.window, "Cannot recover", file.error());
        else if (!m_shell.workspace.add(std::move(*file)).keeper().isFailing())
            work.discard();
    }
}

void FileActions::followDisk(OpenLevel& open)
{
    DocumentFile& file = open.file();
    if (m_asking.contains(&open))
        return;
    if (!file.document().history().isClean() || file.document().inTransaction()) {
        m_asking.insert(&open);
        const int answer = ask(&m_shell.window, "Changed on disk",
                               file.source() + " has changed on disk, and you have unsaved changes.\n\n"
                                               "Keep Mine lets Save overwrite it. Reload can be undone.",
                               {"&Later", "&Keep Mine", "&Reload"}, 0);
        m_asking.remove(&open);
        if (answer == 1)
            file.keepOurs();
        if (answer != 2)
            return;
    }
    reload(file);
}

void FileActions::reload(DocumentFile& file)
{
    if (const Result<> reloaded = file.reload(); !reloaded)
        showError(&m_shell.window, "Cannot reload", reloaded.error());
    else
        emit m_shell.workspace.announced("Reloaded " + file.source());
}

void FileActions::remember(const QString& path)
{
    constexpr int kMostRecent = 10;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings{}.setValue(kRecentKey, files.mid(0, kMostRecent));
    fillRecentMenu();
}

void FileActions::fillRecentMenu()
{
    m_recent->clear();
    for (const QString& path : recentFiles())
        addCommand(m_recent, plainCaption(path), {},
                   [this, path] { emit m_shell.workspace.openRequested(path); });
    m_recent->setEnabled(!m_recent->isEmpty());
}

} // namespace weaver
