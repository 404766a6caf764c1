#include "editor/ui/LevelTabs.h"

#include "editor/refit/ReportedRun.h"
#include "editor/tools/Words.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"

#include <QDir>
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
    connect(&workspace, &Workspace::aboutToRemove, this, [this](OpenLevel* open) {
        delete canvasOf(open);
        labelTabs();
    });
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

    connect(&open.file(), &DocumentFile::statusChanged, added, [this] { labelTabs(); });
    labelTabs();
}

void LevelTabs::labelTabs()
{
    constexpr int kMostPixels = 220;
    const auto shortened = [this](const QString& text) {
        return fontMetrics().elidedText(text, Qt::ElideMiddle, kMostPixels);
    };
    std::vector<const DocumentFile*> files;
    QStringList titles;
    for (int index = 0; index < m_tabs->count(); ++index) {
        const DocumentFile& file = *files.emplace_back(&canvasAt(index)->openLevel().file());
        const std::string run = nameOfReport(QFileInfo{file.report()}.fileName().toStdString());
        titles << shortened(file.title()) +
                      (file.report().isEmpty() ? QString{} : " · " + shortened(qtText(run)));
    }
    // Tabs with one title are told apart by their folders, or else by their files' names.
    const auto pathOf = [](const DocumentFile* file) { return file->source() + file->report(); };
    for (int index = 0; const DocumentFile* file : files) {
        QString title = titles[index];
        const QFileInfo place{pathOf(file)};
        bool sharesFolder = false;
        for (int other = 0; other < titles.size(); ++other)
            sharesFolder =
                sharesFolder || (other != index && titles[other] == title &&
                                 QFileInfo{pathOf(files[static_cast<std::size_t>(other)])}.dir().dirName() ==
                                     place.dir().dirName());
        if (titles.count(title) > 1 && !pathOf(file).isEmpty())
            title += " (" +
                     shortened(!sharesFolder ? place.dir().dirName()
                               : file->report().isEmpty()
                                   ? place.fileName()
                                   : QString::number(titles.first(index + 1).count(title))) +
                     ')';
        m_tabs->setTabText(index, plainCaption(title) + (file->isModified() ? " •" : ""));
        m_tabs->setTabToolTip(index++, plainTip(pathOf(file)));
    }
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
