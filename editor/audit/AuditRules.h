#pragma once

#include "editor/audit/Survey.h"

// One function a rule, each in the file of its name. A new one also needs a row in RuleBook.cpp.

namespace weaver {

using Findings = std::vector<Finding>;

// These need only the World.
void auditNoActor(const World& world, Findings& findings);
void auditNoGoal(const World& world, Findings& findings);
void auditBuriedActor(const World& world, Findings& findings);
void auditDoorWithoutTrigger(const World& world, Findings& findings);
void auditOpenBoundary(const World& world, Findings& findings);

void auditSealedGoal(Survey& survey);
void auditBehindOwnDoor(Survey& survey);
void auditShardOutOfReach(Survey& survey);
void auditEmptyFirstView(Survey& survey);
void auditSparseView(Survey& survey);
void auditOversizedMap(Survey& survey);
void auditFloating(Survey& survey);
void auditBuriedPiece(Survey& survey);
void auditStackedPieces(Survey& survey);
void auditWatchedCheckpoint(Survey& survey);
void auditOneActorCheckpoint(Survey& survey);
void auditDistantDoor(Survey& survey);

// These concern only a level that holds the light.
void auditWaitOnCrumble(Survey& survey);
void auditEarlyGhost(Survey& survey);
void auditCrowdedPlate(Survey& survey);
void auditNarrowPlate(Survey& survey);
void auditJumpOntoGhost(Survey& survey);

// These are given what a search has found.
void auditUnsolvable(Survey& survey, const Proof& proof);
void auditKnownTrap(Survey& survey, const TrapReport& traps);

} // namespace weaver
