#pragma once

#include "editor/analysis/BackgroundProver.h"
#include "shared/format/Messages.h"

namespace weaver {

/// A line of the Problems panel.
struct Problem {
    Finding finding;
    /// The id of an entity that must be taken out for the finding's replay, or empty.
    std::string without;
    /// If it is waived, why.
    std::optional<std::string> reason;
};

/// All that the reader, the audit and the searches have found: the gravest first, and the waived last.
std::vector<Problem> problemsOf(std::span<const Warning> warnings, const Analysis& analysis,
                                const Proving& proving);

/// What has been checked and what has not, as one line for each of the audit, traps, slack and cheese.
struct CheckStatus {
    std::string_view name;
    std::string state;
    /// Nothing more is to be learnt by asking for a thorough check.
    bool settled = false;
};

std::vector<CheckStatus> checkStatusesOf(const Analysis& analysis, const Proving& proving);

} // namespace weaver
