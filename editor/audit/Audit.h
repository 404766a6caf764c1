#pragma once

#include "editor/audit/Finding.h"
#include "editor/proof/Solver.h"

#include <stop_token>

namespace weaver {

/// The ticks that a rule may give the solver: a fraction of a second.
constexpr std::int64_t kQuickSearchBudget = 1'500'000;

struct StoredReplay {
    std::string name;
    /// Never null.
    std::shared_ptr<const Replay> replay;
};

/// What an audit may know besides the World.
struct AuditSources {
    /// The level that the World was made from. It is needed if that has patterns, so that a fix suits it.
    const Level* written = nullptr;
    /// The wins show the route, and the naive attempts are tried again from a respawn.
    std::vector<StoredReplay> replays;
    /// After a request, the report is partial.
    std::stop_token stop;
};

/// Runs the rules and applies the level's waivers. It is quick enough to follow each edit, on any thread.
AuditReport auditLevel(const World& world, const AuditSources& sources = {});

/// The error, waived or not, that says why there is no win, so that no search is needed. Null if none does.
const Finding* whyThereIsNoWin(const AuditReport& report);

} // namespace weaver
