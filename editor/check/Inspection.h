#pragma once

#include "editor/check/CheckReport.h"
#include "editor/check/CheckSources.h"
#include "shared/sim/Playback.h"

namespace weaver {

/// What can be said of a level with no search: quick enough to follow each edit.
struct Inspection {
    /// The findings of the audit and of the replays.
    CheckReport report;
    /// How each of the replays went, in their order. None for one that cannot be read.
    std::vector<std::optional<ReplayResult>> results;
};

Inspection inspectLevel(const World& world, const CheckSources& sources);

} // namespace weaver
