#include "editor/audit/AuditRules.h"
#include "editor/audit/FreeGround.h"

namespace weaver {

void auditNoActor(const World& world, Findings& findings)
{
    if (!world.actors().empty())
        return;
    // Shrines and veils are of use to nobody but the light.
    const bool forTheLight = world.has(trait::kReflects | trait::kStopsGhosts);
    findings.push_back({.rule = "no-actor",
                        .severity = Severity::Error,
                        .message = "the level has nobody to play; add Aria, Shadow or the light",
                        .fix = addOnFreeGround(world, forTheLight ? EntityType::Light : EntityType::Aria,
                                               Facing::Left, forTheLight ? "Add the light" : "Add Aria")});
}

} // namespace weaver
