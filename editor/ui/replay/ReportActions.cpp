#include "editor/ui/replay/ReportActions.h"

#include "editor/model/Paths.h"
#include "editor/refit/ReportedRun.h"
#include "editor/tools/Words.h"
#include "editor/ui/look/Parts.h"
#include "shared/disk/BugReportFile.h"
#include "shared/sim/Playback.h"

#include <QFileDialog>

namespace weaver {
namespace {

/// Makes the level that the current report is about the current one. Returns false if there is none.
bool turnToReportedLevel(const Shell& shell)
{
    Workspace& workspace = shell.workspace;
    const std::string name = workspace.document()->level().properties().name;
    std::vector<OpenLevel*> namesakes;
    for (const auto& open : workspace.levels())
        if (open->file().report().isEmpty() && open->document().level().properties().name == name)
            namesakes.push_back(open.get());
    if (namesakes.size() == 1)
        workspace.setCurrent(namesakes.front());
    else if (const QString path = QFileDialog::getOpenFileName(&shell.window, "Choose the Level as It Is Now",
                                                               {}, "Levels (*.json *.txt);;All files (*)");
             !path.isEmpty())
        emit workspace.openRequested(path);
    return workspace.current()->file().report().isEmpty();
}

/// Returns false if the designer has thought better of it, or has been told why it cannot be done.
bool visitWithReport(const Shell& shell)
{
    OpenLevel& open = *shell.workspace.current();
    QString path = open.file().report();
    const bool isInFront = !path.isEmpty();
    if (!isInFront)
        path = QFileDialog::getOpenFileName(&shell.window, "Choose a Bug Report",
                                            QFileInfo{open.file().source()}.path(),
                                            "Bug reports (*.json);;All files (*)");
    if (path.isEmpty())
        return false;
    Result<BugReport> report = loadBugReport(toPath(path));
    if (!report) {
        showError(&shell.window, "Cannot open", report.error());
        return false;
    }
    // Notes that were pinned to it since it was opened go along.
    if (isInFront && open.bench().isOpen() && open.bench().replay().inputs == report->replay.inputs)
        report->replay = open.bench().replay();
    if (isInFront && !turnToReportedLevel(shell))
        return false;
    ReplayBench& bench = shell.workspace.current()->bench();
    bench.visit(qtText(nameOfReport(QFileInfo{path}.fileName().toStdString())), reportedRun(*report));
    seekToNote(bench);
    return true;
}

} // namespace

void seekToNote(ReplayBench& bench)
{
    if (bench.isOpen() && !bench.replay().notes.empty())
        bench.seek(bench.replay().notes.front().tick);
}

void playReport(const Shell& shell)
{
    visitWithReport(shell);
}

void keepReport(const Shell& shell)
{
    if (!shell.workspace.current()->bench().showsVisitor() && !visitWithReport(shell))
        return;
    OpenLevel& open = *shell.workspace.current();
    const std::shared_ptr<const World> world = open.analyst().worldNow();
    const Replay run = open.bench().replay();
    if (const ReplayResult result = playToEnd(*world, run); !result.misfits.empty()) {
        showError(&shell.window, "Not kept", {"it " + result.describe()});
        return;
    }
    const QString name = open.file().replays().freeName(fileNameFor(open.bench().name()));
    emit shell.workspace.keepRequested(name, runAsTest(*world, run));
    open.bench().open(name);
    seekToNote(open.bench());
}

} // namespace weaver
