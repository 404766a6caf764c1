#include "editor/model/Paths.h"

#include "shared/core/Text.h"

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

QString editorDataFolder(const QString& name)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + '/' + name;
}

} // namespace weaver
