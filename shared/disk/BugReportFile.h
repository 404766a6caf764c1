#pragma once

#include "shared/format/BugReport.h"

#include <filesystem>

namespace weaver {

/// Whether the file says that it is one, whatever its name. It may still be broken.
bool isBugReport(const std::filesystem::path& path);

Result<BugReport> loadBugReport(const std::filesystem::path& path, std::vector<Warning>* warnings = nullptr);
/// Atomically. The folder must exist.
Result<> saveBugReport(const BugReport& report, const std::filesystem::path& path);

} // namespace weaver
