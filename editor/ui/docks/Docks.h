#pragma once

#include "editor/ui/actions/Shell.h"

#include <QDockWidget>

// Each has a file of its own. The caller gives what is returned a parent.

namespace weaver {

QDockWidget* makePaletteDock(Workspace& workspace, LevelTabs& tabs);
QDockWidget* makeInspectorDock(Workspace& workspace, LevelTabs& tabs);
QDockWidget* makeOutlineDock(Workspace& workspace, LevelTabs& tabs);
QDockWidget* makeMovementDock(Workspace& workspace, LevelTabs& tabs);
QDockWidget* makeIntentDock(Workspace& workspace);
QDockWidget* makeReplaysDock(const Shell& shell, QMenu* playMenu);
QDockWidget* makeChangesDock(const Shell& shell, QMenu* playMenu);
QDockWidget* makeRoomsDock(Workspace& workspace);
/// The inspector's page for the level's own properties.
QWidget* makeLevelPage(Workspace& workspace);
/// The replay bench puts itself under the canvas.
void addBenchDock(const Shell& shell);
/// The playtest shows as a tab beside `neighbour`, while the current level has one.
void addPlaytestDock(const Shell& shell, QMenu* playMenu, QDockWidget* neighbour);

} // namespace weaver
