#include "editor/audit/RuleBook.h"

#include "editor/audit/AuditRules.h"

#include <algorithm>
#include <array>

namespace weaver {
namespace {

constexpr auto kRules = std::to_array<AuditRule>({
    {.name = "no-actor", .help = "nobody to play", .waivable = false},
    {.name = "no-goal", .help = "no goal that can win", .waivable = false},
    {.name = "buried-actor", .help = "a start or a respawn point inside a solid", .waivable = false},
    {"door-without-trigger", "", "a door or a lock that nothing opens, or a trigger that opens nothing"},
    {"open-boundary", "", "a side that an actor can fall off"},
    {"sealed-goal", "reach", "a goal that cannot be reached", auditSealedGoal},
    {"behind-own-door", "reach", "a switch, plate or key behind its own door", auditBehindOwnDoor},
    {"shard-out-of-reach", "reach", "a shard that cannot be reached", auditShardOutOfReach},
    {"unsolvable", "reach", "any other proof that there is no win", nullptr, Stage::Other},
    {"trap", "", "a place where the player is stuck for good", nullptr, Stage::Traps},
    {"empty-first-view", "", "a room that shows too little from its start", auditEmptyFirstView},
    {"sparse-view", "density", "less in view along the route than the archetype asks", auditSparseView},
    {"oversized-map", "density", "a map over twice its played area", auditOversizedMap},
    {"floating", "", "a thing that should stand and does not", auditFloating},
    {"buried-piece", "overlap", "a pickup or another piece inside a solid", auditBuriedPiece},
    {"stacked-pieces", "overlap", "pieces on top of each other", auditStackedPieces},
    {"watched-checkpoint", "fairness", "a checkpoint in a lantern's sight", auditWatchedCheckpoint},
    {"one-actor-checkpoint", "fairness", "a checkpoint that not every actor can reach",
     auditOneActorCheckpoint},
    {"distant-door", "fairness", "a door more than a screen from its trigger", auditDistantDoor},
    {"wait-on-crumble", "fairness", "a wait on crumble for a quarter-second press", auditWaitOnCrumble},
    {"early-ghost", "fairness", "a naive attempt that wins with another memory", auditEarlyGhost},
    {"crowded-plate", "fairness", "a plate within a tile of crumble or a shrine", auditCrowdedPlate},
    {"narrow-plate", "fairness", "a reflected stand on a plate under two cells wide", auditNarrowPlate},
    {"jump-onto-ghost", "fairness", "a ghost that has to be jumped onto", auditJumpOntoGhost},
    // The editor lists these two beside the audit's findings.
    {"slack", "", "a route that is too tight for a person", nullptr, Stage::Other},
    {"cheese", "", "a fair win that breaks what a room needs", nullptr, Stage::Other},
});

} // namespace

std::span<const AuditRule> allAuditRules()
{
    return kRules;
}

const AuditRule* auditRuleNamed(std::string_view name)
{
    const auto* found = std::ranges::find(kRules, name, &AuditRule::name);
    return found != kRules.end() ? found : nullptr;
}

bool canBeWaived(const Finding& finding)
{
    const AuditRule* rule = auditRuleNamed(finding.rule);
    return rule != nullptr && rule->waivable;
}

bool covers(const Waiver& waiver, const Finding& finding)
{
    const AuditRule* rule = auditRuleNamed(finding.rule);
    if (rule == nullptr || !rule->waivable || !rule->answersTo(waiver.rule) || !hasAReason(waiver))
        return false;
    return waiver.entities.empty() ||
           std::ranges::find_first_of(waiver.entities, finding.entities) != waiver.entities.end();
}

bool hasAReason(const Waiver& waiver)
{
    return waiver.reason.find_first_not_of(" \t\r\n") != std::string::npos;
}

} // namespace weaver
