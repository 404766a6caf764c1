#pragma once

#include "shared/session/RepeatDetector.h"

#include <string>

class QKeyEvent;

namespace weaver {

KeyEvent keyEventOf(const QKeyEvent& event);

/// The system's name for a key: "A", "Space", "←".
std::string keyLabel(Key key);

} // namespace weaver
