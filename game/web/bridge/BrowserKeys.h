#pragma once

#include "shared/session/KeyBindings.h"

#include <string>
#include <string_view>

namespace weaver {

/// The key of a KeyboardEvent, in the desktop's numbers. `code` and `name` are the event's `code` and `key`.
/// `character` is the capital of the one character that it types, or 0.
Key browserKey(std::string_view code, std::string_view name, int character);

/// "A", "Space", "←".
std::string browserKeyLabel(Key key);

} // namespace weaver
