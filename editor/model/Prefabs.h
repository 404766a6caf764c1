#pragma once

#include "shared/format/Clipping.h"

#include <QStringList>

// Selections that the designer has saved, links included, in the user's data folder.

namespace weaver {

QStringList prefabNames();
Result<Clipping> loadPrefab(const QString& name);
/// Replaces one of the same name. The name must be fit for a file: see fileNameFor.
Result<> savePrefab(const QString& name, const Clipping& pieces);
Result<> deletePrefab(const QString& name);

} // namespace weaver
