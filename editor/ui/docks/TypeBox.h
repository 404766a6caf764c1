#pragma once

#include "editor/ui/Workspace.h"

namespace weaver {

/// The inspector's list of types. It shows the type that the selected pieces share, and a choice changes it.
QWidget* makeTypeBox(Workspace& workspace);

} // namespace weaver
