#include "editor/ui/MainWindow.h"

#include "editor/tools/Words.h"
#include "editor/ui/FirstScreen.h"
#include "editor/ui/actions/Menus.h"
#include "editor/ui/docks/DockLayout.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"

#include <QCloseEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace weaver {

MainWindow::MainWindow() : m_tabs(new LevelTabs{m_workspace})
{
    setAcceptDrops(true);
    QGuiApplication::setWindowIcon(iconOf(EntityType::Shard));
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
    m_docks = new DockLayout{shell, panels, addPlayActions(shell)};
    addStatus();
    m_tabs->setFirstScreen(new FirstScreen{*m_files});

    resize(QSize{1366, 768}.boundedTo(screen()->availableSize() - QSize{0, 30}));
    restoreGeometry(QSettings{}.value("geometry").toByteArray());

    const auto follow = [this] {
        OpenLevel* open = m_workspace.current();

        const QString level =
            open != nullptr ? open->file().title() + (open->file().isModified() ? "* - " : " - ") : "";
        setWindowTitle(plainTitle(level) + "Weaver Shadow Editor");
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

void MainWindow::showEvent(QShowEvent* event)
{
    m_docks->followWorkspace();
    QMainWindow::showEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->confirmQuit());
    if (!event->isAccepted())
        return;
    QSettings{}.setValue("geometry", saveGeometry());
    m_docks->remember();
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
