#pragma once

#include "editor/ui/canvas/Canvas.h"

#include <QStackedWidget>
#include <QTabWidget>

namespace weaver {

/// The middle of the window: a canvas for each open level, or the first screen while there is none.
class LevelTabs : public QStackedWidget {
    Q_OBJECT

public:
    explicit LevelTabs(Workspace& workspace);

    void setFirstScreen(QWidget* screen);
    /// Puts it at the right of the row of tabs.
    void setCorner(QWidget* corner) { m_tabs->setCornerWidget(corner); }
    /// Null on the first screen.
    Canvas* canvas() const;
    /// Focusing the canvas also enters what is half typed in the inspector.
    void focusCanvas() const;

signals:
    void closeRequested(weaver::OpenLevel* open);
    // Those of the current canvas.
    void viewChanged();
    void menuRequested(QPoint global);
    void editRequested();

private:
    void addTab(OpenLevel& open);
    void labelTabs();
    Canvas* canvasAt(int index) const;
    Canvas* canvasOf(const OpenLevel* open) const;

    Workspace& m_workspace;
    QTabWidget* m_tabs = new QTabWidget;
};

} // namespace weaver
