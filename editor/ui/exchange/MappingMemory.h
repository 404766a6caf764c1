#pragma once

#include "editor/exchange/Mapping.h"

#include <QString>

namespace weaver {

/// The mapping with which that file was last imported, or else the last file of its kind in its folder: the
/// maps of one game share their names.
exchange::Mapping recallMapping(const QString& path);
void rememberMapping(const QString& path, const exchange::Mapping& mapping);

} // namespace weaver
