#pragma once

#include "editor/check/Evidence.h"
#include "editor/check/Inspection.h"

namespace weaver {

/// Judges a level: `inspectLevel`, `gatherEvidence` and then `reportOf`. The report depends on the level, its
/// sources and the effort alone. It may run on any thread.
CheckReport checkLevel(const World& world, const CheckSources& sources = {},
                       const Effort& effort = kStandardEffort);

/// Adds the reader's warnings and the findings of the searches so far to the report of an Inspection, and
/// applies the level's waivers. It plays and searches nothing, and does not look at `sources.replays`.
CheckReport reportOf(CheckReport inspected, const World& world, const CheckSources& sources,
                     const Evidence& evidence);

} // namespace weaver
