#include "editor/ui/MainWindow.h"

#include "editor/tools/Words.h"
#include "editor/ui/FirstScreen.h"
#include "editor/ui/actions/Menus.h"
#include "editor/ui/docks/InspectorDock.h"
#include "editor/ui/docks/OutlineDock.h"
#include "editor/ui/docks/PaletteDock.h"
#include "editor/ui/docks/ReplaysDock.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"

#include <QCloseEvent>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QUndoView>

namespace weaver {
namespace {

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

MainWindow::MainWindow() : m_tabs(new LevelTabs{m_workspace})
{
    setAcceptDrops(true);
    setWindowIcon(iconOf(EntityType::Shard));
    setCentralWidget(m_tabs);
    QToolBar* bar = addToolBar("Toolbar");
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);

    const Shell shell{*this, m_workspace, *m_tabs, *bar};
    m_files = new FileActions{shell};
    addEditActions(shell);
    addToolActions(shell);
    QMenu* panels = addViewActions(shell);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    addDocks(shell, panels, addPlayActions(shell));
    addStatus();
    m_tabs->setFirstScreen(new FirstScreen{*m_files});

    const QSettings settings;
    resize(QSize{1366, 768}.boundedTo(screen()->availableSize() - QSize{0, 30}));
    restoreGeometry(settings.value("geometry").toByteArray());
    m_usualLayout = saveState();
    restoreState(settings.value("layout").toByteArray());

    const auto follow = [this] {
        OpenLevel* open = m_workspace.current();
        showDocks(open != nullptr);
        const QString level =
            open != nullptr ? open->file().title() + (open->file().isModified() ? "* - " : " - ") : "";
        // Qt reads [*] in a title as a placeholder, and two of them as the text.
        setWindowTitle(QString{level}.replace("[*]", "[*][*]") + "Weaver Shadow Editor");
    };
    connect(&m_workspace, &Workspace::fileChanged, this, follow);
    setWindowTitle("Weaver Shadow Editor");
}

MainWindow::~MainWindow()
{
    // The workspace goes before the widgets that refer to it, so they must hold nothing of it by then.
    hide();
    disconnect(&m_workspace, nullptr, this, nullptr);
    while (!m_workspace.levels().empty())
        m_workspace.remove(*m_workspace.levels().back());
}

void MainWindow::addDocks(const Shell& shell, QMenu* panels, QMenu* playMenu)
{
    constexpr int kSideWidth = 286;
    const auto add = [&](QDockWidget* dock, Qt::DockWidgetArea area, QDockWidget* behind = nullptr) {
        dock->setObjectName(dock->windowTitle());
        addDockWidget(area, dock);
        if (behind != nullptr)
            tabifyDockWidget(behind, dock);
        addCommand(panels, dock->windowTitle(), {}, [dock] {
            dock->show();
            dock->raise();
        });
    };
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    auto* palette = new PaletteDock{m_workspace, *m_tabs};
    auto* inspector = new InspectorDock{m_workspace};
    auto* replays = new ReplaysDock{shell, playMenu};
    add(palette, Qt::LeftDockWidgetArea);
    add(inspector, Qt::RightDockWidgetArea);
    add(replays, Qt::RightDockWidgetArea);
    add(new OutlineDock{m_workspace}, Qt::RightDockWidgetArea, inspector);
    add(makeHistoryDock(m_workspace), Qt::RightDockWidgetArea, inspector);
    inspector->raise();
    resizeDocks({palette, inspector}, {palette->minimumSizeHint().width(), kSideWidth}, Qt::Horizontal);
    resizeDocks({inspector, replays}, {330, 330}, Qt::Vertical);
    connect(m_tabs, &LevelTabs::editRequested, inspector, &InspectorDock::focusFirstField);

    panels->addSeparator();
    addCommand(panels, "Reset Layout", {}, [this] { restoreState(m_usualLayout); });
    shell.needLevel(panels->menuAction());
}

void MainWindow::addStatus()
{
    QLabel* hint = plainLabel();
    QLabel* place = plainLabel();
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setIndent(6);
    place->setFixedWidth(230);
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place->setIndent(6);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(place);
    const auto refresh = [=, this] {
        const Canvas* canvas = m_tabs->canvas();
        hint->setText(canvas != nullptr ? m_workspace.tool().hint() : "");
        QString text;
        if (canvas != nullptr && canvas->pointer())
            text = numberPair(std::floor(canvas->pointer()->at.x()), std::floor(canvas->pointer()->at.y())) +
                   "     ";
        if (canvas != nullptr)
            text += QString::number(canvas->viewport().scale * 100 / kPixelsPerTile, 'f', 0) + '%';
        place->setText(text);
    };
    connect(m_tabs, &LevelTabs::viewChanged, this, refresh);
    connect(&m_workspace, &Workspace::toolChanged, this, refresh);
    connect(&m_workspace, &Workspace::announced, this,
            [this](const QString& message) { statusBar()->showMessage(message, 5000); });
}

void MainWindow::showDocks(bool shown)
{
    if (shown && !m_hiddenLayout.isEmpty()) {
        restoreState(std::exchange(m_hiddenLayout, {}));
    } else if (!shown && m_hiddenLayout.isEmpty()) {
        m_hiddenLayout = saveState();
        for (QDockWidget* dock : findChildren<QDockWidget*>())
            dock->hide();
    }
}

void MainWindow::showEvent(QShowEvent* event)
{
    showDocks(m_workspace.current() != nullptr);
    QMainWindow::showEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->confirmQuit());
    if (!event->isAccepted())
        return;
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", m_hiddenLayout.isEmpty() ? saveState() : m_hiddenLayout);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            emit m_workspace.openRequested(url.toLocalFile());
}

} // namespace weaver
