#include "editor/check/CheckReport.h"

#include "shared/core/Text.h"
#include "shared/format/PathText.h"

#include <fmt/core.h>

namespace weaver {

Grade gradeOf(const Finding& finding)
{
    return finding.severity != Severity::Error ? Grade::Passed
           : finding.rule == kUnreadableRule   ? Grade::Unreadable
           : finding.rule == kUnprovedRule     ? Grade::Unproved
                                               : Grade::Failed;
}

Grade CheckReport::grade() const
{
    Grade worst = Grade::Passed;
    for (const Finding& finding : findings)
        worst = std::max(worst, gradeOf(finding));
    return worst;
}

std::string CheckReport::tally() const
{
    const auto tallyOf = [&](Severity severity) {
        return countOf(std::ranges::count(findings, severity, &Finding::severity), nameOf(severity));
    };
    return tallyOf(Severity::Error) + ", " + tallyOf(Severity::Warning) +
           (waived.empty() ? "" : fmt::format(", {} waived", waived.size()));
}

void CheckReport::addUnreadable(const Error& error, const std::string& replay)
{
    findings.push_back({.rule = std::string{kUnreadableRule},
                        .severity = Severity::Error,
                        .message = error.message,
                        .file = replay,
                        .line = error.line,
                        .column = error.column});
}

void CheckReport::addWarnings(std::span<const Warning> warnings, const std::string& replay)
{
    for (const Warning& warning : warnings) {
        findings.push_back({.rule = warning.rule,
                            .severity = warning.rule == kUnreadableRule ? Severity::Error : Severity::Warning,
                            .message = warning.message,
                            .file = replay,
                            .line = warning.line,
                            .column = warning.column});
        if (!warning.entity.empty())
            findings.back().entities.push_back(warning.entity);
    }
}

std::string messageWithSource(const Finding& finding)
{
    // Those that come with a replay name it themselves.
    std::string source = finding.replay ? "" : pathText(pathFromText(finding.file).filename());
    if (finding.line > 0)
        source += fmt::format("{}line {}", source.empty() ? "" : ", ", finding.line);
    return source.empty() ? finding.message : fmt::format("in {}: {}", source, finding.message);
}

std::string describe(const Finding& finding, const std::string& file)
{
    return Error{fmt::format("{}: {} [{}]", nameOf(finding.severity), finding.message, finding.rule), file,
                 finding.line, finding.column}
        .describe();
}

std::string describe(const WaivedFinding& waived, const std::string& file)
{
    const Finding& finding = waived.finding;
    return Error{fmt::format("waived {}: {} [{}] because: {}", nameOf(finding.severity), finding.message,
                             finding.rule, waived.reason),
                 file}
        .describe();
}

} // namespace weaver
