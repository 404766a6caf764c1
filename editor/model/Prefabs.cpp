#include "editor/model/Prefabs.h"

#include "editor/model/Paths.h"

#include <QDir>

namespace weaver {
namespace {

constexpr QLatin1String kPrefabEnding{".prefab.json"};

QString prefabPath(const QString& name)
{
    return editorDataFolder("prefabs") + '/' + name + kPrefabEnding;
}

} // namespace

QStringList prefabNames()
{
    QStringList names = QDir{editorDataFolder("prefabs")}.entryList({'*' + kPrefabEnding}, QDir::Files);
    for (QString& name : names)
        name.chop(kPrefabEnding.size());
    return names;
}

Result<Clipping> loadPrefab(const QString& name)
{
    const auto text = readTextFile(toPath(prefabPath(name)));
    if (!text)
        return fail(text.error());
    return parseClipping(*text, prefabPath(name).toStdString());
}

Result<> savePrefab(const QString& name, const Clipping& pieces)
{
    QDir{}.mkpath(editorDataFolder("prefabs"));
    return writeFileAtomically(toPath(prefabPath(name)), formatClipping(pieces));
}

Result<> deletePrefab(const QString& name)
{
    if (QFile file{prefabPath(name)}; !file.remove())
        return fail(
            {"cannot be deleted: " + file.errorString().toStdString(), prefabPath(name).toStdString()});
    return {};
}

} // namespace weaver
