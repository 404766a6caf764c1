#pragma once

#include "shared/io/Messages.h"
#include "shared/level/Level.h"
#include "shared/sim/Replay.h"

#include <filesystem>

namespace weaver {

constexpr std::string_view kBugReportEnding = ".report.json";

/// A level and a run of it, with its notes, in one file that needs no other.
struct BugReport {
    Level level;
    Replay replay;

    bool operator==(const BugReport&) const = default;
};

/// Whether the file says that it is one, whatever its name. It may still be broken.
bool isBugReport(const std::filesystem::path& path);

Result<BugReport> loadBugReport(const std::filesystem::path& path, std::vector<Warning>* warnings = nullptr);
Result<BugReport> parseBugReport(std::string_view text, std::string_view fileName,
                                 std::vector<Warning>* warnings = nullptr);
std::string formatBugReport(const BugReport& report);
/// Atomically. The folder must exist.
Result<> saveBugReport(const BugReport& report, const std::filesystem::path& path);

} // namespace weaver
