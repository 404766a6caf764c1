#pragma once

#include "editor/analysis/BackgroundProver.h"
#include "shared/io/Messages.h"

namespace weaver {

/// A line of the Problems panel: a finding, and a replay that shows it if there is one.
struct Problem {
    Finding finding;
    std::optional<Replay> replay;
    /// The id of an entity that must be taken out for that replay, or empty.
    std::string without;
};

/// All that the reader, the audit and the searches have found, the gravest first.
std::vector<Problem> problemsOf(std::span<const Warning> warnings, const Analysis& analysis,
                                const Proving& proving);

/// A message of the proof tools, with a capital and a full stop.
std::string sentenceOf(std::string message);

} // namespace weaver
