#pragma once

#include "shared/session/Pad.h"

#include <span>

namespace weaver {

/// Where the focus of a menu goes on Up, Down, Left or Right: an index into `buttons`, which are all that can
/// take it, in pixels. It wraps round from the bottom to the top. With nowhere to go, it is `from`.
std::size_t stepFocus(std::span<const Rect> buttons, std::size_t from, PadCommand way);

} // namespace weaver
