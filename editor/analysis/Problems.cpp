#include "editor/analysis/Problems.h"

#include "editor/audit/Audit.h"
#include "editor/audit/RuleBook.h"

namespace weaver {
namespace {

/// A list is of no use past this, and a generated level may have a finding for each piece.
constexpr std::size_t kMostOfAKind = 200;

template <class Item>
std::span<const Item> firstFew(std::span<const Item> items)
{
    return items.first(std::min(items.size(), kMostOfAKind));
}

Box boxAround(Point feet)
{
    return Box::standingAt(feet, kUnitsPerTile, kUnitsPerTile);
}

std::shared_ptr<const Replay> sharedCopy(const std::optional<Replay>& replay)
{
    return replay ? std::make_shared<const Replay>(*replay) : nullptr;
}

/// What `weaver slack` and `weaver cheese` would say.
std::vector<Problem> routeProblemsOf(const Proving& proving)
{
    std::vector<Problem> problems;
    if (const auto& slack = proving.slack;
        slack && slack->verdict == SlackVerdict::TooTight && slack->narrowest)
        problems.push_back({{.rule = "slack",
                             .message = slack->reason,
                             .place = boxAround(slack->decisions[*slack->narrowest].place),
                             .replay = sharedCopy(slack->route)}});
    if (!proving.cheese)
        return problems;
    if (!*proving.cheese) {
        problems.push_back({{"broken-room", Severity::Warning, proving.cheese->error().message}});
        return problems;
    }
    for (const CheeseHit& hit : (*proving.cheese)->hits) {
        // A quick search may stop before it has found, or measured, the kindest form of a hit.
        const char* unfair = proving.cheeseEffort == Effort::Quick ? "trick or cheese" : "speedrun trick";
        problems.push_back({{.rule = hit.fair ? "cheese" : unfair,
                             .severity = hit.fair ? Severity::Warning : Severity::Note,
                             .message = hit.message,
                             .entities = hit.entities,
                             .place = boxAround(hit.place),
                             .replay = sharedCopy(hit.replay)},
                            hit.without});
    }
    return problems;
}

} // namespace

std::vector<Problem> problemsOf(std::span<const Warning> warnings, const Analysis& analysis,
                                const Proving& proving)
{
    const auto findings = firstFew<Finding>(analysis.findings);
    const auto waived = firstFew<WaivedFinding>(analysis.waived);
    AuditReport report{{findings.begin(), findings.end()}, {waived.begin(), waived.end()}};
    std::vector<Problem> routeProblems;
    if (analysis.audited) {
        addSearches(report, *analysis.world, {analysis.written.get()},
                    proving.proof ? &*proving.proof : nullptr, proving.traps ? &*proving.traps : nullptr);
        routeProblems = routeProblemsOf(proving);
        for (Problem& problem : routeProblems)
            for (const Waiver& waiver : analysis.world->level().properties().intent.waivers)
                if (!problem.reason && covers(waiver, problem.finding))
                    problem.reason = waiver.reason;
    }

    std::vector<Problem> problems;
    problems.reserve(report.findings.size() + report.waived.size() + routeProblems.size());
    for (Finding& finding : report.findings)
        problems.push_back({std::move(finding)});
    for (WaivedFinding& one : report.waived)
        problems.push_back({.finding = std::move(one.finding), .reason = std::move(one.reason)});
    std::ranges::move(routeProblems, std::back_inserter(problems));
    for (Problem& problem : problems)
        if (!analysis.audited)
            problem.finding.fix.reset();
    for (const Warning& warning : firstFew(warnings))
        problems.push_back({{warning.rule,
                             Severity::Warning,
                             "line " + std::to_string(warning.line) + ": " + warning.message,
                             {warning.entity}}});
    if (std::max({analysis.findings.size(), analysis.waived.size(), warnings.size()}) > kMostOfAKind)
        problems.push_back({{"more", Severity::Note, "there are more, which `weaver check` lists"}});
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
        return std::pair{problem.reason.has_value(), problem.finding.severity};
    });
    return problems;
}

} // namespace weaver
