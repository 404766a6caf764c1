#pragma once

#include "editor/ui/Workspace.h"

class QWidget;

namespace weaver {

/// Asks for a folder, makes a pack in it and opens that. The pack lists the levels that the folder has, or
/// else gets a blank one. A folder that holds a pack already is only opened.
void createPack(QWidget* window, Workspace& workspace);

} // namespace weaver
