#include "editor/analysis/Problems.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// Why a search has no result. `applies` is whether the verdict lets it run.
CheckStatus absent(std::string_view name, const Proving& proving, bool applies)
{
    if (!proving.isFinished() && (applies || !proving.proof))
        return {name, "checking…"};
    if (proving.heldBack)
        return {name, "not checked: a large level"};
    return {name, applies ? "not checked" : "not checked: no known win"};
}

/// What a search found, and how hard it looked.
CheckStatus searched(std::string_view name, const std::string& found, Effort effort, const Proving& proving)
{
    if (effort == Effort::Thorough)
        return {name, found + ", full search", true};
    return {name, found + (proving.underWay == Effort::Thorough ? ", checking…" : ", quick search")};
}

std::string foundText(std::size_t count)
{
    return count == 0 ? "none found" : fmt::format("{} found", count);
}

CheckStatus auditStatus(const Analysis& analysis)
{
    if (!analysis.audited)
        return {"Audit", "checking…"};
    const bool whole = std::ranges::count(analysis.findings, "unchecked", &Finding::rule) == 0;
    return {"Audit", whole ? "every rule" : "in part", whole};
}

CheckStatus trapsStatus(const Proving& proving)
{
    if (!proving.traps)
        return absent("Traps", proving, proving.proof && proving.proof->verdict != Verdict::Unsolvable);
    // Only the reach analysis can show that a state is hopeless.
    if (proving.traps->traps.empty() && proving.reach && !proving.reach->complete)
        return {"Traps", "not checked: reach unknown"};
    return searched("Traps", foundText(proving.traps->traps.size()), proving.trapsEffort, proving);
}

CheckStatus slackStatus(const Proving& proving)
{
    if (!proving.slack)
        return absent("Slack", proving, proving.isSolved());
    if (proving.slack->passes())
        return {"Slack", "meets the bar", true};
    const bool tight = proving.slack->verdict == SlackVerdict::TooTight;
    return searched("Slack", tight ? "too tight" : "undecided", proving.slackEffort, proving);
}

CheckStatus cheeseStatus(const Proving& proving)
{
    if (!proving.cheese)
        return absent("Cheese", proving, proving.isSolved());
    if (!*proving.cheese)
        return {"Cheese", "not checked: a broken room"};
    const CheeseReport& report = **proving.cheese;
    if (report.needs == 0)
        return {"Cheese", "no room states a need", true};
    if (report.needsProved == report.needs)
        return {"Cheese", "none: every need is proved", true};
    return searched("Cheese", foundText(report.hits.size()), proving.cheeseEffort, proving);
}

} // namespace

std::vector<CheckStatus> checkStatusesOf(const Analysis& analysis, const Proving& proving)
{
    return {auditStatus(analysis), trapsStatus(proving), slackStatus(proving), cheeseStatus(proving)};
}

} // namespace weaver
