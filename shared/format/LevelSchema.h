#pragma once

#include <string>

namespace weaver {

/// The JSON Schema of a level file, made from the catalogue. resources/schema holds a copy.
std::string formatLevelSchema();

} // namespace weaver
