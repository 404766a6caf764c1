#pragma once

#include "shared/format/Messages.h"
#include "shared/level/Level.h"
#include "shared/sim/Replay.h"

namespace weaver {

constexpr std::string_view kBugReportEnding = ".report.json";

/// A level and a run of it, with its notes, in one file that needs no other.
struct BugReport {
    Level level;
    Replay replay;

    bool operator==(const BugReport&) const = default;
};

/// Whether the text's `format` is that of a bug report. The rest of it may still be broken.
bool isBugReportText(std::string_view text);

Result<BugReport> parseBugReport(std::string_view text, std::string_view fileName,
                                 std::vector<Warning>* warnings = nullptr);
std::string formatBugReport(const BugReport& report);

} // namespace weaver
