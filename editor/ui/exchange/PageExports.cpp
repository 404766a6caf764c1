#include "editor/ui/exchange/PageExports.h"

#include "editor/exchange/PageTemplate.h"
#include "editor/model/Paths.h"
#include "editor/report/PageExport.h"
#include "editor/ui/exchange/BackgroundTask.h"
#include "editor/ui/exchange/Exports.h"
#include "editor/ui/exchange/Handover.h"
#include "editor/ui/look/Parts.h"

#include <QDesktopServices>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUrl>

namespace weaver {
namespace {

using exchange::PageSource;

/// Says so if there is no template, before the designer is asked for anything.
bool canMakePages(QWidget* window, const QString& failure)
{
    const Result<exchange::PageTemplate> blank = exchange::PageTemplate::load();
    if (!blank)
        showError(window, failure, blank.error());
    return blank.has_value();
}

PageSource sourceOfCurrentLevel(const Shell& shell)
{
    shell.tabs.focusCanvas();
    OpenLevel& open = *shell.workspace.current();
    DocumentFile& file = open.file();
    return PageSource::ofOpenLevel(toPath(file.source().isEmpty() ? file.suggestedPath() : file.source()),
                                   file.document().level(),
                                   {.warnings = open.warnings(), .replays = keptReplaysOf(file.replays())});
}

void openInBrowser(QWidget* window, const QString& page)
{
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(page)))
        showError(window, "No browser",
                  {"no browser could be started; open this file in one yourself", page.toStdString()});
}

/// `setting` is where the page's path is remembered, or empty.
void askAndExportPage(QWidget* window, const PageSource& source, const QString& stem, const QString& setting)
{
    const QString page = askWhereToExport(window, "Web Page", stem, ".html");
    if (page.isEmpty())
        return;
    // The designer has agreed to replace whatever has that name.
    const auto work = [=](const std::stop_token& stop, std::vector<CheckedFile>* reports) {
        return exchange::exportPage(source, toPath(page), stop, {.force = true, .offersForce = false},
                                    reports);
    };
    runCheckedExport(
        window, source.isOneLevel ? "Checking the Level" : "Checking the Pack", work,
        [=](const QString& findings) {
            if (!setting.isEmpty())
                QSettings{}.setValue(setting, page);
            if (ask(window, "Page exported",
                    findings + "\n\nHand over this one file, or put it on any web site:\n" + page,
                    {"&OK", "Open in &Browser"}, 0) == 1)
                openInBrowser(window, page);
        });
}

} // namespace

void exportLevelPage(const Shell& shell, const QString& stem)
{
    if (canMakePages(&shell.window, "Not exported"))
        askAndExportPage(&shell.window, sourceOfCurrentLevel(shell), stem, {});
}

void exportPackPage(QWidget* window, Workspace& workspace, const QString& packFolder)
{
    if (!canMakePages(window, "Not exported"))
        return;
    std::optional<Pack> pack = savedPackOf(window, workspace, packFolder);
    if (!pack)
        return;
    const QString setting = exportSettingOf("exportPages", packFolder);
    const QString last = QSettings{}.value(setting, QDir{packFolder}.absolutePath() + ".html").toString();
    askAndExportPage(window,
                     {.packs = {{std::string{kPagePackFolder}, std::move(*pack)}},
                      .packFiles = {toPath(packFolder) / "pack.json"}},
                     last.chopped(QLatin1String{".html"}.size()), setting);
}

void playInBrowser(const Shell& shell)
{
    const QString failure = "Cannot play in a browser";
    if (!canMakePages(&shell.window, failure))
        return;
    PageSource source = sourceOfCurrentLevel(shell);
    source.kind = PageKind::Preview;
    // It is always the one file, so trials do not pile up.
    const QDir cache{QStandardPaths::writableLocation(QStandardPaths::CacheLocation)};
    const QString page = cache.filePath("play-in-browser.html");
    const auto work = [cache, page, trial = std::move(source)](const std::stop_token& stop) -> Result<> {
        if (!cache.mkpath("."))
            return fail({"this folder cannot be made", cache.path().toStdString()});
        const auto written = exchange::exportPage(trial, toPath(page), stop, {.force = true});
        return written ? Result<>{} : fail(written.error());
    };
    runInBackground(&shell.window, "Making the Page", failure, work, [shell, page] {
        emit shell.workspace.announced("Opening " + page);
        openInBrowser(&shell.window, page);
    });
}

} // namespace weaver
