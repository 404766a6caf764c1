#pragma once

#include "shared/disk/BugReportFile.h"

namespace weaver {

/// Writes the report into that folder, under a name made of the date and time, and returns its path.
/// `note`, unless it is empty, is pinned to the run's last tick.
Result<std::filesystem::path> fileBugReport(const std::filesystem::path& folder, BugReport report,
                                            const std::string& note);

} // namespace weaver
