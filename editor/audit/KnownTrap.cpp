#include "editor/audit/AuditRules.h"

namespace weaver {

void auditKnownTrap(Survey& survey, const TrapReport& traps)
{
    for (const Trap& trap : traps.traps)
        survey.report({.rule = "trap",
                       .message = trap.message,
                       .entities = trap.entities,
                       .place = Box::standingAt(trap.place, kUnitsPerTile, kUnitsPerTile),
                       .replay = std::make_shared<const Replay>(trap.replay)});
}

} // namespace weaver
