#pragma once

#include "shared/core/Result.h"
#include "shared/level/Entity.h"

#include <QStringList>

// Selections that the designer has saved, links included, in the user's data folder.

namespace weaver {

QStringList prefabNames();
Result<std::vector<Entity>> loadPrefab(const QString& name);
/// Replaces one of the same name. The name must be fit for a file: see fileNameFor.
Result<> savePrefab(const QString& name, std::span<const Entity> entities);
Result<> deletePrefab(const QString& name);

} // namespace weaver
