#pragma once

#include "shared/format/Json.h"
#include "shared/sim/Requirements.h"

namespace weaver {

/// A replay's `requires`. An unknown key is refused, since a slip would otherwise require nothing.
Requirements readRequirements(const JsonValue& value);

/// Whether the value can be meant as one. Version 1 kept a field of that name as unknown, whatever it held.
bool looksLikeRequirements(const JsonValue& value);

/// On one line.
std::string requirementsJson(const Requirements& requirements);

} // namespace weaver
