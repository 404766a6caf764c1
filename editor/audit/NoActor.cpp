#include "editor/audit/AuditRules.h"
#include "editor/audit/FreeGround.h"

namespace weaver {

void auditNoActor(const World& world, Findings& findings)
{
    if (world.actors().empty())
        findings.push_back({.rule = "no-actor",
                            .severity = Severity::Error,
                            .message = "the level has nobody to play; add Aria or Shadow",
                            .fix = addOnFreeGround(world, EntityType::Aria, Facing::Left, "Add Aria")});
}

} // namespace weaver
