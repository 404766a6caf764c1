#pragma once

#include "editor/cli/Command.h"
#include "editor/report/CheckFile.h"

namespace weaver {

/// The status, lines and JSON for what was checked. `levelCount` leaves out the packs and folders among it.
/// It prints on standard error why any file could not be read.
Report reportOfChecks(std::span<const CheckedFile> checked, std::size_t levelCount);

} // namespace weaver
