#include "editor/model/Paths.h"

#include "shared/core/Text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace weaver {

QString fileNameFor(const QString& name)
{
    constexpr int kMostLetters = 60;
    static const QRegularExpression unfit{R"([/\\:*?"<>|]|^[.\s/\\]+)"};
    const std::string plain = withControlsReplaced(name.toStdString(), [](char32_t) { return " "; });
    const QString fit = QString::fromStdString(plain).replace(unfit, " ").simplified().left(kMostLetters);
    return fit.isEmpty() || fit.startsWith('.') ? "unnamed" + fit : fit;
}

bool canWrite(const QString& path)
{
    // The permission bits count even for a user who may ignore them.
    const QFileInfo file{path};
    return file.isWritable() &&
           file.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
}

QString editorDataFolder(const QString& name)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + '/' + name;
}

} // namespace weaver
