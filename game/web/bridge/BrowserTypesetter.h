#pragma once

#include "shared/scene/Typesetter.h"

namespace weaver {

/// Measures text in the browser's own font.
const Typesetter& browserTypesetter();

} // namespace weaver
