#pragma once

#include "editor/ui/actions/Shell.h"

class QDockWidget;

namespace weaver {

/// Makes the docks and places them. It remembers where the designer puts them, and hides them with the
/// toolbar while the first screen shows.
class DockLayout : public QObject {
public:
    DockLayout(const Shell& shell, QMenu* panels, QMenu* playMenu);

    /// Call it as the window is shown.
    void followWorkspace();
    void remember() const;

private:
    void add(QDockWidget* dock, Qt::DockWidgetArea area, QDockWidget* behind = nullptr);
    /// A dock that has a tab needs no title as well.
    void trimTitles();

    Shell m_shell;
    QMenu* m_panels;
    std::vector<QDockWidget*> m_docks;
    /// The layout to go back to, while the first screen hides it.
    QByteArray m_hidden;
};

} // namespace weaver
