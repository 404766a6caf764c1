#pragma once

#include "shared/scene/Typesetter.h"

#include <QFont>

// Text by Qt's fonts. It needs a QGuiApplication; the offscreen platform will do.

namespace weaver {

QFont qtFont(Font font);
const Typesetter& qtTypesetter();

} // namespace weaver
