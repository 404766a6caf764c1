#pragma once

#include "editor/audit/Survey.h"

// The rules that are given what a search has found. The others need no header: see RuleBook.cpp.

namespace weaver {

void auditUnsolvable(Survey& survey, const Proof& proof);
void auditKnownTrap(Survey& survey, const TrapReport& traps);

} // namespace weaver
