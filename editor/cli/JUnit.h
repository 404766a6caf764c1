#pragma once

#include "editor/report/CheckFile.h"

#include <span>

namespace weaver {

/// JUnit XML: a suite for each level, with a case for its audit and one for each replay. It holds no times,
/// so the same findings give the same bytes.
std::string formatJUnit(std::span<const CheckedFile> levels);

} // namespace weaver
