#pragma once

#include "editor/ui/actions/Shell.h"

namespace weaver {

/// Adds the Export menu: a Tiled map, a picture, the design report, web pages and the pack. `startFolder`
/// gives where a level with no file of its own goes.
void addExportActions(const Shell& shell, QMenu* fileMenu, const std::function<QString()>& startFolder);

/// Asks where to, checks the pack in that folder, and copies it there for a player. It offers the folder of
/// the last export, and asks no further unless something else is in the way.
void exportPack(QWidget* window, Workspace& workspace, const QString& packFolder);

/// Whether this editor has exported the pack in that folder.
bool hasBeenExported(const QString& packFolder);

/// Asks for a folder, which need not exist. Empty if the designer cancels.
QString askForFolder(QWidget* parent, const QString& title, const QString& suggestion);

/// Asks for the name of a folder that a pack is to be written in. Empty if the designer cancels, or
/// will not have files replaced in a folder that is in use.
QString choosePackFolder(QWidget* parent, const QString& title, const QString& suggestion);

/// Asks for the name of a file with that ending, and offers `stem`. Empty if the designer cancels.
QString askWhereToExport(QWidget* parent, const QString& title, const QString& stem, const QString& ending);

} // namespace weaver
