#pragma once

#include "shared/level/Catalogue.h"
#include "shared/level/Pattern.h"

#include <QIcon>

namespace weaver {

/// Of all that marks a pattern, as against a plain piece.
constexpr QColor kPatternTint{0xf0, 0xab, 0xfc};

/// A type's look in the game, as an icon.
QIcon iconOf(EntityType type);

/// A few dots, laid out as that kind of pattern lays out its instances.
QIcon iconOf(PatternKind kind);

} // namespace weaver
