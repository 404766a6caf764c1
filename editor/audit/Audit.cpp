#include "editor/audit/Audit.h"

#include "editor/audit/RuleBook.h"
#include "editor/audit/Survey.h"

#include <algorithm>
#include <array>

namespace weaver {

const Finding* whyThereIsNoWin(const AuditReport& report)
{
    const auto explains = [](const Finding& finding) {
        return finding.severity == Severity::Error &&
               (finding.rule == "no-actor" || finding.rule == "no-goal" || finding.rule == "sealed-goal");
    };
    if (const auto open = std::ranges::find_if(report.findings, explains); open != report.findings.end())
        return &*open;
    const auto waived = std::ranges::find_if(report.waived, explains, &WaivedFinding::finding);
    return waived != report.waived.end() ? &waived->finding : nullptr;
}

std::string_view nameOf(Severity severity)
{
    constexpr std::array kNames{"error", "warning", "note"};
    return kNames[static_cast<std::size_t>(severity)];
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

} // namespace weaver
