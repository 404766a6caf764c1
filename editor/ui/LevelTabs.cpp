#include "editor/ui/LevelTabs.h"

#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"

#include <QTabBar>
#include <QToolButton>

namespace weaver {

LevelTabs::LevelTabs(Workspace& workspace) : m_workspace(workspace)
{
    m_tabs->setMovable(true);
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setFocusPolicy(Qt::NoFocus);
    addWidget(m_tabs);

    connect(&workspace, &Workspace::added, this, [this](OpenLevel* open) { addTab(*open); });
    connect(&workspace, &Workspace::aboutToRemove, this, [this](OpenLevel* open) { delete canvasOf(open); });
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        setCurrentIndex(m_workspace.current() != nullptr ? 0 : 1);
        m_tabs->setCurrentWidget(canvas());
        focusCanvas();
        emit viewChanged();
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int index) {
        // A tab that is being removed also moves the index.
        if (m_workspace.current() != nullptr && canvasAt(index) != nullptr)
            m_workspace.setCurrent(&canvasAt(index)->openLevel());
    });
    connect(&workspace, &Workspace::revealRequested, this,
            [this](const QRectF& area) { canvas()->reveal(area); });
}

void LevelTabs::setFirstScreen(QWidget* screen)
{
    setCurrentIndex(addWidget(screen));
}

Canvas* LevelTabs::canvas() const
{
    return canvasOf(m_workspace.current());
}

void LevelTabs::focusCanvas() const
{
    if (Canvas* current = canvas())
        current->setFocus();
}

void LevelTabs::addTab(OpenLevel& open)
{
    auto* added = new Canvas{m_workspace, open};
    connect(added, &Canvas::viewChanged, this, &LevelTabs::viewChanged);
    connect(added, &Canvas::menuRequested, this, &LevelTabs::menuRequested);
    connect(added, &Canvas::editRequested, this, &LevelTabs::editRequested);

    auto* close = new QToolButton;
    close->setIcon(iconOf(Symbol::Cross, theme::kDim));
    close->setIconSize({11, 11});
    close->setToolTip("Close");
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &QToolButton::clicked, this, [this, &open] { emit closeRequested(&open); });
    m_tabs->tabBar()->setTabButton(m_tabs->addTab(added, {}), QTabBar::RightSide, close);

    const auto label = [this, added] {
        constexpr int kMostPixels = 220;
        const DocumentFile& file = added->openLevel().file();
        const QString title = fontMetrics().elidedText(file.title(), Qt::ElideMiddle, kMostPixels);
        m_tabs->setTabText(m_tabs->indexOf(added), plainCaption(title) + (file.isModified() ? " •" : ""));
        m_tabs->setTabToolTip(m_tabs->indexOf(added), plainTip(file.source()));
    };
    connect(&open.file(), &DocumentFile::statusChanged, added, label);
    label();
}

Canvas* LevelTabs::canvasAt(int index) const
{
    return qobject_cast<Canvas*>(m_tabs->widget(index));
}

Canvas* LevelTabs::canvasOf(const OpenLevel* open) const
{
    for (int index = 0; index < m_tabs->count(); ++index)
        if (Canvas* one = canvasAt(index); one != nullptr && &one->openLevel() == open)
            return one;
    return nullptr;
}

} // namespace weaver
