#pragma once

#include "shared/level/Level.h"
#include "shared/sim/State.h"

#include <QImage>

#include <optional>

// Pictures that need no display, only a QGuiApplication.

namespace weaver {

/// The whole level as it starts, as large as fits in `most` pixels. With no `realm`, the pieces of both
/// worlds are drawn in full.
QImage levelPicture(const Level& level, QSize most, std::optional<Realm> realm = std::nullopt);

/// A square picture of a type of entity, on a clear background, for a palette or a list.
QImage typePicture(EntityType type, int pixels);

} // namespace weaver
