#include "editor/ui/exchange/MappingMemory.h"

#include "editor/tools/Words.h"

#include <QFileInfo>
#include <QSettings>

namespace weaver {
namespace {

constexpr auto kMappingsKey = "importMappings";

QStringList keysFor(const QString& path)
{
    const QFileInfo file{path};
    return {file.absoluteFilePath(), file.absolutePath() + "/*." + file.suffix()};
}

} // namespace

exchange::Mapping recallMapping(const QString& path)
{
    const QVariantMap all = QSettings{}.value(kMappingsKey).toMap();
    for (const QString& key : keysFor(path)) {
        if (!all.contains(key))
            continue;
        exchange::Mapping mapping;
        const QVariantMap kept = all[key].toMap();
        mapping.guesses = kept.value("guesses", true).toBool();
        const QVariantMap names = kept["names"].toMap();
        for (auto entry = names.begin(); entry != names.end(); ++entry)
            mapping.names[entry.key().toStdString()] = typeNamed(entry->toString().toStdString());
        return mapping;
    }
    return {};
}

void rememberMapping(const QString& path, const exchange::Mapping& mapping)
{
    QVariantMap names;
    for (const auto& [name, target] : mapping.names)
        names[qtText(name)] = qtText(exchange::nameOfTarget(target));
    QVariantMap all = QSettings{}.value(kMappingsKey).toMap();
    for (const QString& key : keysFor(path))
        all[key] = QVariantMap{{"guesses", mapping.guesses}, {"names", names}};
    QSettings{}.setValue(kMappingsKey, all);
}

} // namespace weaver
