#pragma once

#include "editor/ui/LevelTabs.h"

#include <QAction>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace weaver {

/// The parts of the main window into which each group of actions, and each dock, puts its own.
struct Shell {
    QMainWindow& window;
    Workspace& workspace;
    LevelTabs& tabs;
    QToolBar& toolBar;

    /// Keeps the action enabled while a level is open and `when` holds for it. Returns the action.
    QAction* needLevel(QAction* action, std::function<bool(OpenLevel&)> when = {}) const;
    QAction* needSelection(QAction* action, std::size_t least = 1) const;
    QMenu* addMenu(const QString& title) const;
};

} // namespace weaver
