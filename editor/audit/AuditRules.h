#pragma once

#include "editor/audit/Finding.h"
#include "shared/sim/World.h"

// One function a rule, each in the file of its name. A new one also needs a place in the list in Audit.cpp.

namespace weaver {

using Findings = std::vector<Finding>;

void auditNoActor(const World& world, Findings& findings);
void auditNoGoal(const World& world, Findings& findings);
void auditBuriedActor(const World& world, Findings& findings);
void auditDoorWithoutTrigger(const World& world, Findings& findings);
void auditOpenBoundary(const World& world, Findings& findings);

} // namespace weaver
