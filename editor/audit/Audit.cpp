#include "editor/audit/Audit.h"

#include "editor/audit/AuditRules.h"
#include "editor/audit/RuleBook.h"

#include <algorithm>
#include <array>

namespace weaver {
namespace {

/// Whether an error already says why there is no win.
bool explainsALoss(const AuditReport& report)
{
    const auto explains = [](const Finding& finding) {
        return finding.severity == Severity::Error &&
               (finding.rule == "no-actor" || finding.rule == "no-goal" || finding.rule == "sealed-goal");
    };
    return std::ranges::any_of(report.findings, explains) ||
           std::ranges::any_of(report.waived, explains, &WaivedFinding::finding);
}

} // namespace

std::string_view nameOf(Severity severity)
{
    constexpr std::array kNames{"error", "warning", "note"};
    return kNames[static_cast<std::size_t>(severity)];
}

bool isTooLargeToSearchUnasked(const World& world)
{
    constexpr std::size_t kMostPieces = 20'000;
    return world.pieces().size() > kMostPieces;
}

AuditReport auditLevel(const World& world, const AuditSources& sources)
{
    AuditReport report;
    Survey survey{world, sources, report};
    for (const AuditRule& rule : allAuditRules())
        if (rule.run != nullptr)
            survey.run(rule);
    survey.finish(Stage::Quick);
    return report;
}

void addSearches(AuditReport& report, const World& world, const AuditSources& sources, const Proof* proof,
                 const TrapReport* traps)
{
    const bool explained = explainsALoss(report);
    Survey survey{world, sources, report};
    if (proof != nullptr && !explained)
        auditUnsolvable(survey, *proof);
    if (traps != nullptr && !explained)
        auditKnownTrap(survey, *traps);
    survey.finish(traps != nullptr && !explained ? Stage::Traps : Stage::Other);
}

AuditReport auditWithSearches(const World& world, const AuditSources& sources,
                              std::optional<std::int64_t> budget)
{
    AuditReport report = auditLevel(world, sources);
    const std::int64_t ticks = budget.value_or(isTooLargeToSearchUnasked(world) ? 0 : kQuickSearchBudget);
    if (ticks == 0 || explainsALoss(report))
        return report;

    std::optional<Proof> proof;
    for (const StoredReplay& stored : sources.replays)
        if (!proof && stored.replay->expect == Expectation::Win && stored.replay->room.empty())
            proof = proveByReplay(world, *stored.replay, ticks, sources.stop);
    if (!proof)
        proof = solve(world, ticks, sources.stop);
    std::optional<TrapReport> traps;
    if (proof->verdict != Verdict::Unsolvable)
        traps = findTraps(world, ticks, sources.stop);
    addSearches(report, world, sources, &*proof, traps ? &*traps : nullptr);
    return report;
}

std::vector<Finding> audit(const World& world)
{
    return auditLevel(world).findings;
}

} // namespace weaver
