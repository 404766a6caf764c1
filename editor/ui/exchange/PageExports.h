#pragma once

#include "editor/ui/actions/Shell.h"

// The browser game, from the editor. Each returns once it has asked where to write, and works on in the
// background.

namespace weaver {

/// Checks the current level as it stands, and writes it as a page. `stem` is the path to offer, with no
/// ending.
void exportLevelPage(const Shell& shell, const QString& stem);

/// Checks the saved pack in that folder, and writes it as a page. It offers the file of the last such export.
void exportPackPage(QWidget* window, Workspace& workspace, const QString& packFolder);

/// Opens the current level in the default browser as it stands, with no check.
void playInBrowser(const Shell& shell);

} // namespace weaver
