#include "editor/audit/Audit.h"

#include "editor/audit/AuditRules.h"

#include <algorithm>
#include <array>

namespace weaver {

std::string_view nameOf(Severity severity)
{
    constexpr std::array kNames{"error", "warning", "note"};
    return kNames[static_cast<std::size_t>(severity)];
}

std::vector<Finding> audit(const World& world)
{
    Findings findings;
    for (const auto rule :
         {auditNoActor, auditNoGoal, auditBuriedActor, auditDoorWithoutTrigger, auditOpenBoundary})
        rule(world, findings);
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

} // namespace weaver
