#include "editor/ui/docks/DockLayout.h"

#include "editor/ui/docks/Docks.h"
#include "editor/ui/docks/ProblemsDock.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/pack/PackDock.h"

#include <QSettings>
#include <QUndoView>

namespace weaver {
namespace {

constexpr auto kLayoutKey = "layout";
/// A layout that was kept for another set of docks would leave the new ones without a place.
constexpr int kLayoutVersion = 3;

QDockWidget* makeHistoryDock(Workspace& workspace)
{
    auto* view = new QUndoView;
    view->setEmptyLabel("As opened");
    QObject::connect(&workspace, &Workspace::currentChanged, view, [view, &workspace] {
        view->setStack(workspace.document() != nullptr ? &workspace.document()->history() : nullptr);
    });
    auto* dock = new QDockWidget{"History"};
    dock->setWidget(view);
    return dock;
}

} // namespace

DockLayout::DockLayout(const Shell& shell, QMenu* panels, QMenu* playMenu)
    : QObject(&shell.window), m_shell(shell), m_panels(panels)
{
    constexpr int kSideWidth = 324;
    QMainWindow& window = shell.window;
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::GroupedDragging);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    auto* palette = makePaletteDock(shell.workspace, shell.tabs);
    auto* inspector = makeInspectorDock(shell.workspace, shell.tabs);
    auto* problems = new ProblemsDock{shell.workspace, playMenu};
    add(palette, Qt::LeftDockWidgetArea);
    add(inspector, Qt::RightDockWidgetArea);
    add(problems, Qt::RightDockWidgetArea);
    add(makeOutlineDock(shell.workspace, shell.tabs), Qt::RightDockWidgetArea, inspector);
    add(makeMovementDock(shell.workspace, shell.tabs), Qt::RightDockWidgetArea, inspector);
    add(makeIntentDock(shell.workspace), Qt::RightDockWidgetArea, inspector);
    add(makeHistoryDock(shell.workspace), Qt::RightDockWidgetArea, inspector);
    add(makeReplaysDock(shell, playMenu), Qt::RightDockWidgetArea, problems);
    add(makeRoomsDock(shell.workspace), Qt::RightDockWidgetArea, problems);
    add(new PackDock{shell, playMenu}, Qt::RightDockWidgetArea, problems);
    add(makeChangesDock(shell, playMenu), Qt::RightDockWidgetArea, problems);
    addBenchDock(shell);
    addPlaytestDock(shell, playMenu, problems);
    inspector->raise();
    problems->raise();
    window.resizeDocks({palette, inspector}, {palette->minimumSizeHint().width(), kSideWidth},
                       Qt::Horizontal);
    window.resizeDocks({inspector, problems}, {320, 300}, Qt::Vertical);

    panels->addSeparator();
    shell.needLevel(
        addCommand(panels, "Reset Layout", {}, [&window, usual = window.saveState(kLayoutVersion)] {
            window.restoreState(usual, kLayoutVersion);
        }));
    window.restoreState(QSettings{}.value(kLayoutKey).toByteArray(), kLayoutVersion);
    connect(&shell.workspace, &Workspace::currentChanged, this, &DockLayout::followWorkspace);
}

void DockLayout::add(QDockWidget* dock, Qt::DockWidgetArea area, QDockWidget* behind)
{
    dock->setObjectName(dock->windowTitle());
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    m_docks.push_back(dock);
    m_shell.window.addDockWidget(area, dock);
    if (behind != nullptr)
        m_shell.window.tabifyDockWidget(behind, dock);
    m_shell.needLevel(addCommand(m_panels, dock->windowTitle(), {}, [dock] {
        dock->show();
        dock->raise();
    }));
    connect(dock, &QDockWidget::dockLocationChanged, this, &DockLayout::trimTitles, Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, this, &DockLayout::trimTitles, Qt::QueuedConnection);
}

void DockLayout::trimTitles()
{
    for (QDockWidget* dock : m_docks) {
        const bool hasTab = !dock->isFloating() && !m_shell.window.tabifiedDockWidgets(dock).isEmpty();
        QWidget* blank = dock->titleBarWidget();
        if (hasTab != (blank != nullptr)) {
            dock->setTitleBarWidget(hasTab ? new QWidget : nullptr);
            delete blank;
        }
    }
}

void DockLayout::followWorkspace()
{
    const bool editing = m_shell.workspace.current() != nullptr;
    if (editing && !m_hidden.isEmpty()) {
        m_shell.window.restoreState(std::exchange(m_hidden, {}), kLayoutVersion);
    } else if (!editing && m_hidden.isEmpty()) {
        m_hidden = m_shell.window.saveState(kLayoutVersion);
        m_shell.toolBar.hide();
        for (QDockWidget* dock : m_docks)
            dock->hide();
    }
    trimTitles();
}

void DockLayout::remember() const
{
    QSettings{}.setValue(kLayoutKey,
                         m_hidden.isEmpty() ? m_shell.window.saveState(kLayoutVersion) : m_hidden);
}

} // namespace weaver
