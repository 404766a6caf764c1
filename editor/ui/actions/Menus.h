#pragma once

#include "editor/ui/actions/Shell.h"

// Each adds its menu, and its part of the toolbar. Each has a file of its own.

namespace weaver {

void addEditActions(const Shell& shell);
void addToolActions(const Shell& shell);
/// The terrain tools, in a submenu of `tools` and in a bar beside the tabs.
void addTerrainActions(const Shell& shell, QMenu* tools);
/// Returns the submenu for the docks.
QMenu* addViewActions(const Shell& shell);
/// Returns the menu, to which the replay list adds its own.
QMenu* addPlayActions(const Shell& shell);

/// Asks for any command of the menus by its name, and runs it.
void runCommandPalette(QMenuBar& menus);

} // namespace weaver
