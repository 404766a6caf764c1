#pragma once

#include "editor/cli/Command.h"
#include "editor/report/CheckFile.h"

namespace weaver {

/// Whether the level's line in `addImpacts` tells of the finding, so that it needs no line of its own.
bool isToldByImpact(const CheckedFile& file, const Finding& finding);

/// Ends the report of `check --set` with the levels, grouped by what the figures do to them, and adds
/// `effects` to its JSON.
void addImpacts(std::span<const CheckedFile> checked, Report& report);

} // namespace weaver
