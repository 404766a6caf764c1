#pragma once

#include "shared/session/KeyBindings.h"

#include <string>

class QKeyEvent;

namespace weaver {

Key keyOf(const QKeyEvent& event);

/// The system's name for a key: "A", "Space", "←".
std::string keyLabel(Key key);

} // namespace weaver
