#include "editor/analysis/Problems.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// Why a search has no result. `applies` is whether the verdict lets it run.
CheckStatus absent(std::string_view name, const Proving& proving, bool applies)
{
    if (!proving.isFinished() && (applies || !proving.proof))
        return {name, "checking…"};
    return {name, applies ? "not checked" : "not checked: no known win"};
}

/// What a search found, and how hard it looked.
CheckStatus searched(std::string_view name, const std::string& found, Depth depth, const Proving& proving)
{
    if (depth == Depth::Thorough)
        return {name, found + ", full search", true};
    return {name, found + (proving.underWay == Depth::Thorough ? ", checking…" : ", quick search")};
}

std::string foundText(std::size_t count)
{
    return count == 0 ? "none found" : fmt::format("{} found", count);
}

CheckStatus auditStatus(const Analysis& analysis)
{
    if (!analysis.audited)
        return {"Audit", "checking…"};
    const bool whole = std::ranges::count(analysis.report.findings, "unchecked", &Finding::rule) == 0;
    return {"Audit", whole ? "every rule" : "in part", whole};
}

CheckStatus trapsStatus(const Proving& proving)
{
    if (!proving.evidence.traps)
        return absent("Traps", proving, proving.proof && proving.proof->verdict != Verdict::Unsolvable);
    // Only the reach analysis can show that a state is hopeless.
    if (proving.evidence.traps->traps.empty() && proving.reach && !proving.reach->complete)
        return {"Traps", "not checked: reach unknown"};
    return searched("Traps", foundText(proving.evidence.traps->traps.size()), proving.evidenceDepth, proving);
}

CheckStatus slackStatus(const Proving& proving)
{
    if (!proving.slack)
        return absent("Slack", proving, proving.isSolved());
    const Slack& slack = *proving.slack;
    if (slack.passes())
        return {"Slack", "meets the bar", true, slack.reason};
    if (slack.verdict == SlackVerdict::TooTight)
        return {"Slack", "under the bar", true, slack.reason};
    CheckStatus status = searched("Slack", slack.isMeasured() ? "no kind route found" : "undecided",
                                  proving.slackDepth, proving);
    status.detail = slack.reason;
    return status;
}

CheckStatus cheeseStatus(const Proving& proving)
{
    if (!proving.evidence.cheese)
        return absent("Cheese", proving, proving.proof && proving.proof->verdict != Verdict::Unsolvable);
    const CheeseReport& report = *proving.evidence.cheese;
    if (report.needs == 0)
        return {"Cheese", "no room states a need", true};
    if (report.needsProved == report.needs)
        return {"Cheese", "none: every need is proved", true};
    if (report.needsCutShort == 0)
        return searched("Cheese", foundText(report.hits.size()), proving.evidenceDepth, proving);
    const std::string rest =
        proving.underWay == Depth::Thorough
            ? "checking…"
            : fmt::format("{} of {} needs cut short", report.needsCutShort, report.needs);
    return {"Cheese", foundText(report.hits.size()) + ", " + rest, false, report.describeCutShort()};
}

} // namespace

std::vector<CheckStatus> checkStatusesOf(const Analysis& analysis, const Proving& proving)
{
    return {auditStatus(analysis), trapsStatus(proving), slackStatus(proving), cheeseStatus(proving)};
}

} // namespace weaver
