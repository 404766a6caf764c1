#include "editor/model/Paths.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace weaver {

QString fileNameFor(const QString& name)
{
    constexpr int kMostLetters = 60;
    static const QRegularExpression unfit{R"([\x00-\x1f/\\:*?"<>|]|^[.\s/\\]+)"};
    const QString fit = QString{name}.replace(unfit, " ").simplified().left(kMostLetters);
    return fit.isEmpty() || fit.startsWith('.') ? "unnamed" + fit : fit;
}

QString editorDataFolder(const QString& name)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + '/' + name;
}

} // namespace weaver
