#pragma once

#include "editor/proof/Blocker.h"
#include "shared/format/JsonWriter.h"

// Where a level goes wrong, as `solve` and `check` give it.

namespace weaver {

std::string blockerJson(const Blocker& blocker);
/// All but the replay.
JsonWriter furthestJson(const Furthest& furthest);

} // namespace weaver
