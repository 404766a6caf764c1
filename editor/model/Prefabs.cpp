#include "editor/model/Prefabs.h"

#include "editor/model/Paths.h"
#include "shared/io/LevelFile.h"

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

Result<std::vector<Entity>> loadPrefab(const QString& name)
{
    const auto text = readTextFile(toPath(prefabPath(name)));
    if (!text)
        return fail(text.error());
    return parseEntities(*text, prefabPath(name).toStdString());
}

Result<> savePrefab(const QString& name, std::span<const Entity> entities)
{
    QDir{}.mkpath(editorDataFolder("prefabs"));
    return writeFileAtomically(toPath(prefabPath(name)), formatEntities(entities));
}

Result<> deletePrefab(const QString& name)
{
    if (QFile file{prefabPath(name)}; !file.remove())
        return fail(
            {"cannot be deleted: " + file.errorString().toStdString(), prefabPath(name).toStdString()});
    return {};
}

} // namespace weaver
