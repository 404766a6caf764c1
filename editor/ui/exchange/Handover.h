#pragma once

#include "editor/report/CheckFile.h"
#include "editor/ui/Workspace.h"
#include "shared/format/PackJson.h"

// What the exports for players have in common, whether they write a folder or a page.

namespace weaver {

/// The pack in that folder. If there is none, or one of its levels has unsaved changes, it tells the
/// designer.
std::optional<Pack> savedPackOf(QWidget* window, Workspace& workspace, const QString& packFolder);

/// The key, in that group of the settings, of where that pack was last exported to.
QString exportSettingOf(const QString& group, const QString& packFolder);

using CheckedExport = std::function<Result<std::vector<std::string>>(const std::stop_token&,
                                                                     std::vector<CheckedFile>* reports)>;

/// Runs the export in the background, and shows its errors. If it succeeds, `done` is given what the check
/// found, in as many lines as a message box has room for.
void runCheckedExport(QWidget* window, const QString& doing, const CheckedExport& work,
                      const std::function<void(const QString& findings)>& done);

} // namespace weaver
