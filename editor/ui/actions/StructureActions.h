#pragma once

#include "editor/ui/actions/Shell.h"

namespace weaver {

/// Adds Change Type, Split, Merge and the commands for groups to the menu, and to the canvas's menu.
void addStructureActions(const Shell& shell, QMenu& menu, QMenu& context);

/// Changes the type of the selected pieces, or announces why it cannot.
void changeTypeOfSelection(Workspace& workspace, EntityType type);

/// Renames a group of the current level, or announces why it cannot.
void renameGroup(Workspace& workspace, const std::string& from, const QString& to);

} // namespace weaver
