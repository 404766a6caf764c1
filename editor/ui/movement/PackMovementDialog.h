#pragma once

#include "editor/ui/Workspace.h"

class QWidget;

namespace weaver {

/// Works out, in the background, what giving the pack this level's figures would change. A dialog then shows
/// that, applies it if it is told to, and lists the stored replays that no longer pass.
void askToApplyMovement(QWidget* parent, Workspace& workspace, OpenLevel& source);

} // namespace weaver
