#pragma once

#include "editor/analysis/BackgroundProver.h"

namespace weaver {

/// The check's report on an open level, as far as it has got. `warnings` are those of reading its files.
/// While the analysis is out of date it holds the last findings, less their fixes and the searches'.
CheckReport reportSoFar(std::vector<Warning> warnings, const Analysis& analysis, const Proving& proving);

/// What has been checked and what has not, as one line for each of the audit, traps, slack and cheese.
struct CheckStatus {
    std::string_view name;
    std::string state;
    /// Nothing more is to be learnt by asking for a thorough check.
    bool settled = false;
    /// A longer account, or empty.
    std::string detail;
};

std::vector<CheckStatus> checkStatusesOf(const Analysis& analysis, const Proving& proving);

} // namespace weaver
