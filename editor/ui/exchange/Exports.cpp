#include "editor/ui/exchange/Exports.h"

#include "editor/exchange/ExportRecord.h"
#include "editor/exchange/PlayerPack.h"
#include "editor/exchange/tiled/TiledExport.h"
#include "editor/model/Paths.h"
#include "editor/report/DesignReport.h"
#include "editor/report/PackExport.h"
#include "editor/report/Render.h"
#include "editor/tools/Words.h"
#include "editor/ui/exchange/BackgroundTask.h"
#include "editor/ui/exchange/Handover.h"
#include "editor/ui/exchange/PageExports.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/pack/OpenPack.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>

namespace weaver {
namespace {

using exchange::StudyOptions;
/// What a written file lacks, a line each.
using Lacks = std::vector<std::string>;

struct ExportKind {
    QString command;
    QString title;
    /// The first ending of the chosen filter is added to a name that has none of them.
    QStringList filters;
    QStringList endings;
    std::function<Result<Lacks>(const Level&, const std::filesystem::path&, const StudyOptions&)> write;
};

std::vector<ExportKind> exportKinds()
{
    const auto picture = [](bool measured) {
        return
            [measured](const Level& level, const auto& path, const StudyOptions& options) -> Result<Lacks> {
                const auto drawn =
                    exchange::writePicture(level, path, {.route = measured, .reach = measured}, options);
                return drawn ? Result<Lacks>{drawn->missing} : fail(drawn.error());
            };
    };
    const auto tiled = [](const Level& level, const auto& path,
                          const StudyOptions& /*options*/) -> Result<Lacks> {
        const Result<> saved = exchange::saveTiledMap(level, path);
        return saved ? Result<Lacks>{} : fail(saved.error());
    };
    const auto report = [](const Level& level, const auto& path,
                           const StudyOptions& options) -> Result<Lacks> {
        // The designer has confirmed the document's name, but not those of its pictures.
        if (const Result<> allowed = exchange::OutputRule{.offersForce = false}.allowsPicturesOf(path);
            !allowed)
            return fail(allowed.error());
        const auto written = exchange::writeDesignReport(level, path, options);
        return written ? Result<Lacks>{written->missing} : fail(written.error());
    };
    return {
        {"&Tiled Map…",
         "Tiled Map",
         {"Tiled map (*.tmx)", "Tiled JSON map (*.tmj)"},
         {".tmx", ".tmj"},
         tiled},
        {"&Picture…", "Picture", {"Picture (*.png)"}, {".png"}, picture(false)},
        {"Picture with &Route and Reach…", "Picture", {"Picture (*.png)"}, {".png"}, picture(true)},
        {"&Design Report…", "Design Report", {"Markdown (*.md)"}, {".md"}, report},
    };
}

QString chooseExportPath(QWidget* parent, const ExportKind& kind, const QString& stem)
{
    QString filter = kind.filters.front();
    QString typed = QFileDialog::getSaveFileName(parent, "Export " + kind.title, stem + kind.endings.front(),
                                                 kind.filters.join(";;"), &filter);
    const auto endsIn = [&](const QString& ending) { return typed.endsWith(ending, Qt::CaseInsensitive); };
    if (typed.isEmpty() || std::ranges::any_of(kind.endings, endsIn))
        return typed;
    const QString path = typed + kind.endings.value(kind.filters.indexOf(filter), kind.endings.front());
    const bool keep = QFileInfo::exists(path) && !confirmReplace(parent, path + " exists already.");
    return keep ? QString{} : path;
}

/// The path to offer for an export of the current level, with no ending.
QString exportStemOf(const Shell& shell, const QString& folder)
{
    const QString level = QDir{folder}.absoluteFilePath(shell.workspace.current()->file().suggestedPath());
    return fromPath(levelStemOf(toPath(level)));
}

void exportLevel(const Shell& shell, const ExportKind& kind, const QString& folder)
{
    shell.tabs.focusCanvas();
    DocumentFile& file = shell.workspace.current()->file();
    const QString path = chooseExportPath(&shell.window, kind, exportStemOf(shell, folder));
    if (path.isEmpty())
        return;
    const CheckSources sources{.warnings = shell.workspace.current()->warnings(),
                               .replays = keptReplaysOf(file.replays())};

    const auto lacks = std::make_shared<Lacks>();
    const auto work = [=, write = kind.write,
                       level = file.document().level()](const std::stop_token& stop) -> Result<> {
        StudyOptions options{sources};
        options.sources.stop = stop;
        Result<Lacks> written = write(level, toPath(path), options);
        if (!written)
            return fail(written.error());
        *lacks = std::move(*written);
        return {};
    };
    runInBackground(&shell.window, "Exporting the " + kind.title, "Not exported", work,
                    [path, lacks, &workspace = shell.workspace] {
                        QStringList lines;
                        std::ranges::transform(*lacks, std::back_inserter(lines),
                                               [](const std::string& line) { return qtText(line); });
                        emit workspace.announced("Exported " + path +
                                                 (lines.isEmpty() ? "" : ". Missing: " + lines.join("; ")));
                    });
}

/// A save dialog for a folder's name. Qt's own would enter a folder that exists, so none could be chosen
/// twice.
class FolderDialog : public QFileDialog {
public:
    FolderDialog(QWidget* parent, const QString& title, const QString& suggestion)
        : QFileDialog(parent, title)
    {
        setOptions(DontUseNativeDialog | DontConfirmOverwrite);
        setAcceptMode(AcceptSave);
        setFilter(QDir::AllDirs | QDir::Drives | QDir::NoDotAndDotDot);
        setLabelText(FileName, "&Folder:");
        setLabelText(Accept, "&Choose");
        offer(suggestion);
        // The folder of an export is there to be chosen, and not to be entered.
        connect(
            this, &QFileDialog::directoryEntered, this,
            [this](const QString& folder) {
                if (exchange::ExportRecord::load(toPath(folder)))
                    offer(folder);
            },
            Qt::QueuedConnection);
    }

    void accept() override
    {
        if (QFileInfo{selectedFiles().value(0)}.isDir())
            done(Accepted);
        else
            QFileDialog::accept();
    }

private:
    void offer(const QString& folder)
    {
        setDirectory(QFileInfo{folder}.path());
        if (auto* name = findChild<QLineEdit*>("fileNameEdit")) {
            name->setText(QFileInfo{folder}.fileName());
            name->selectAll();
        }
    }
};

} // namespace

void addExportActions(const Shell& shell, QMenu* fileMenu, const std::function<QString()>& startFolder)
{
    QMenu* menu = fileMenu->addMenu("&Export");
    for (const ExportKind& kind : exportKinds())
        shell.needLevel(addCommand(menu, kind.command, {}, [=] { exportLevel(shell, kind, startFolder()); }));
    menu->addSeparator();
    shell.needLevel(addCommand(menu, "&Level as a Web Page…", {},
                               [=] { exportLevelPage(shell, exportStemOf(shell, startFolder())); }));
    const auto addForThePack = [&](const QString& command, decltype(&exportPack) write) {
        const auto run = [shell, write] {
            const QString source = shell.workspace.current()->file().source();
            write(&shell.window, shell.workspace,
                  fromPath(packFolderOf(source).value_or(toPath(source).parent_path())));
        };
        shell.needLevel(addCommand(menu, command, {}, run),
                        [](OpenLevel& open) { return !open.file().source().isEmpty(); });
    };
    addForThePack("Pack as a &Web Page…", exportPackPage);
    addForThePack("Pack for a Pla&yer…", exportPack);
}

QString askWhereToExport(QWidget* parent, const QString& title, const QString& stem, const QString& ending)
{
    return chooseExportPath(
        parent, {.title = title, .filters = {title + " (*" + ending + ")"}, .endings = {ending}}, stem);
}

bool hasBeenExported(const QString& packFolder)
{
    return QSettings{}.contains(exportSettingOf("exportFolders", packFolder)) ||
           QSettings{}.contains(exportSettingOf("exportPages", packFolder));
}

QString askForFolder(QWidget* parent, const QString& title, const QString& suggestion)
{
    FolderDialog dialog{parent, title, suggestion};
    return dialog.exec() == QDialog::Accepted ? QDir::cleanPath(dialog.selectedFiles().value(0)) : QString{};
}

QString choosePackFolder(QWidget* parent, const QString& title, const QString& suggestion)
{
    const QString folder = askForFolder(parent, title, suggestion);
    const bool keep =
        !folder.isEmpty() && QDir{folder}.exists() && !QDir{folder}.isEmpty() &&
        !confirmReplace(parent, folder + (isPack(toPath(folder))
                                              ? " holds a pack already."
                                              : " is not empty. Its files of the same names will be lost."));
    return keep ? QString{} : folder;
}

void exportPack(QWidget* window, Workspace& workspace, const QString& packFolder)
{
    const std::optional<Pack> pack = savedPackOf(window, workspace, packFolder);
    if (!pack)
        return;
    const QString setting = exportSettingOf("exportFolders", packFolder);
    const QString folder =
        askForFolder(window, "Export Pack",
                     QSettings{}.value(setting, QDir{packFolder}.absolutePath() + " for players").toString());
    if (folder.isEmpty())
        return;
    exchange::OutputRule rule{.offersForce = false, .inputs = {toPath(packFolder) / "pack.json"}};
    if (const Result<> free = exchange::allowsPlayerPack(*pack, toPath(folder), rule); !free) {
        rule.force = true;
        if (const Result<> forced = exchange::allowsPlayerPack(*pack, toPath(folder), rule); !forced) {
            showError(window, "Not exported", forced.error());
            return;
        }
        if (!confirmReplace(window,
                            qtText(free.error().describe()) +
                                ".\n\nReplace exports there all the same. Files that have the names of "
                                "the pack's are lost, and the others stay."))
            return;
    }
    const auto work = [=](const std::stop_token& stop, std::vector<CheckedFile>* reports) {
        return exchange::exportCheckedPack(*pack, toPath(folder), stop, rule, reports);
    };
    runCheckedExport(window, "Checking the Pack", work, [=](const QString& findings) {
        QSettings{}.setValue(setting, folder);
        ask(window, "Pack exported",
            findings + "\n\nHand over this folder. The game opens it, or its pack.json:\n" + folder, {"&OK"},
            0);
    });
}

} // namespace weaver
