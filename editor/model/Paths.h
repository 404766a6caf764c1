#pragma once

#include "shared/disk/Files.h"

#include <QString>

namespace weaver {

inline std::filesystem::path toPath(const QString& path)
{
    return pathFromText(path.toStdString());
}

inline QString fromPath(const std::filesystem::path& path)
{
    return QString::fromStdString(pathText(path));
}

/// Makes a file name of a designer's name for something, by dropping the characters that one cannot hold.
QString fileNameFor(const QString& name);

/// Whether the file or folder is there, and is not read-only.
bool canWrite(const QString& path);

/// A folder of the editor's own in the user's data folder. It need not exist.
QString editorDataFolder(const QString& name);

} // namespace weaver
