#include "shared/disk/BugReportFile.h"

#include "shared/disk/Files.h"

namespace weaver {

bool isBugReport(const std::filesystem::path& path)
{
    if (hasEnding(path, kBugReportEnding))
        return true;
    // A level may be large, and is not worth reading twice.
    if (hasEnding(path, ".level.json") || hasEnding(path, ".txt"))
        return false;
    const Result<std::string> text = readTextFile(path);
    return text && isBugReportText(*text);
}

Result<BugReport> loadBugReport(const std::filesystem::path& path, std::vector<Warning>* warnings)
{
    const Result<std::string> text = readTextFile(path);
    if (!text)
        return fail(text.error());
    return parseBugReport(*text, pathText(path), warnings);
}

Result<> saveBugReport(const BugReport& report, const std::filesystem::path& path)
{
    return writeFileAtomically(path, formatBugReport(report));
}

} // namespace weaver
