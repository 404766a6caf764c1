#pragma once

#include "shared/level/Catalogue.h"

#include <QIcon>

namespace weaver {

/// A type's look in the game, as an icon.
QIcon iconOf(EntityType type);

} // namespace weaver
