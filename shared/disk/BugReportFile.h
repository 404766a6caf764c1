#pragma once

#include "shared/format/BugReport.h"

#include <filesystem>

namespace weaver {

/// Whether the file is a bug report, by its ending or its `format`. It may still be broken.
bool isBugReport(const std::filesystem::path& path);

Result<BugReport> loadBugReport(const std::filesystem::path& path, std::vector<Warning>* warnings = nullptr);
/// Saves atomically. The folder must exist.
Result<> saveBugReport(const BugReport& report, const std::filesystem::path& path);

} // namespace weaver
