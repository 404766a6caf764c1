#include "game/flow/Reports.h"

#include <QDateTime>

#include <fmt/core.h>

namespace weaver {

Result<std::filesystem::path> fileBugReport(const std::filesystem::path& folder, BugReport report,
                                            const std::string& note)
{
    if (!note.empty())
        report.replay.notes.push_back({report.replay.length(), note});

    std::error_code failure; // If the folder cannot be made, writing says why.
    std::filesystem::create_directories(folder, failure);
    const std::string when = QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss").toStdString();
    std::filesystem::path path = folder / fmt::format("bug-{}{}", when, kBugReportEnding);
    for (int number = 2; std::filesystem::exists(path, failure); ++number)
        path = folder / fmt::format("bug-{}-{}{}", when, number, kBugReportEnding);
    if (const Result<> saved = saveBugReport(report, path); !saved)
        return fail(saved.error());
    return path;
}

} // namespace weaver
