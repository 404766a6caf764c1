#include "editor/audit/RuleBook.h"

#include <algorithm>
#include <array>
#include <cassert>

/// Declares a rule's function and refers to it, so that a rule needs no header.
#define WEAVER_RULE(function)                                                                                \
    [](Survey& survey) {                                                                                     \
        void function(Survey&);                                                                              \
        function(survey);                                                                                    \
    }

namespace weaver {

// The table is outside an unnamed namespace because WEAVER_RULE declares its function in the enclosing one.
// clang-format off
constexpr auto kAuditRules = [] {
    using enum Severity;
    using enum Stage;
    constexpr bool kNoWaiver = false;
    return std::to_array<AuditRule>({
        // The rules that `auditLevel` runs, in this order.
        {"no-actor", Error, "", "nobody to play", WEAVER_RULE(auditNoActor), Quick, kNoWaiver},
        {"no-goal", Error, "", "no goal that can win", WEAVER_RULE(auditNoGoal), Quick, kNoWaiver},
        {"buried-actor", Error, "", "a start or a respawn point inside a solid",
         WEAVER_RULE(auditBuriedActor), Quick, kNoWaiver},
        {"door-without-trigger", Warning, "", "a door or a lock that nothing opens, or a trigger that opens nothing",
         WEAVER_RULE(auditDoorWithoutTrigger)},
        {"open-boundary", Warning, "", "a side that an actor can fall off", WEAVER_RULE(auditOpenBoundary)},
        {"sealed-goal", Error, "reach", "a goal that cannot be reached", WEAVER_RULE(auditSealedGoal)},
        {"behind-own-door", Error, "reach", "a switch, plate or key behind its own door",
         WEAVER_RULE(auditBehindOwnDoor)},
        {"shard-out-of-reach", Warning, "reach", "a shard that cannot be reached", WEAVER_RULE(auditShardOutOfReach)},
        {"empty-first-view", Warning, "", "a room that shows too little from its start",
         WEAVER_RULE(auditEmptyFirstView)},
        {"sparse-view", Warning, "density", "less in view along the route than the archetype asks",
         WEAVER_RULE(auditSparseView)},
        {"oversized-map", Warning, "density", "a map over twice its played area", WEAVER_RULE(auditOversizedMap)},
        {"floating", Warning, "", "a thing that should stand and does not", WEAVER_RULE(auditFloating)},
        {"buried-piece", Warning, "overlap", "a pickup or another piece inside a solid", WEAVER_RULE(auditBuriedPiece)},
        {"stacked-pieces", Warning, "overlap", "pieces on top of each other", WEAVER_RULE(auditStackedPieces)},
        {"watched-checkpoint", Warning, "fairness", "a checkpoint in a lantern's sight",
         WEAVER_RULE(auditWatchedCheckpoint)},
        {"one-actor-checkpoint", Warning, "fairness", "a checkpoint that not every actor can reach",
         WEAVER_RULE(auditOneActorCheckpoint)},
        {"distant-door", Warning, "fairness", "a door more than a screen from its trigger",
         WEAVER_RULE(auditDistantDoor)},
        {"wait-on-crumble", Warning, "fairness", "a wait on crumble for a quarter-second press",
         WEAVER_RULE(auditWaitOnCrumble)},
        {"early-ghost", Warning, "fairness", "a naive attempt that wins with another memory",
         WEAVER_RULE(auditEarlyGhost)},
        {"crowded-plate", Warning, "fairness", "a plate within a tile of crumble or a shrine",
         WEAVER_RULE(auditCrowdedPlate)},
        {"narrow-plate", Warning, "fairness", "a reflected stand on a plate under two cells wide",
         WEAVER_RULE(auditNarrowPlate)},
        {"jump-onto-ghost", Warning, "fairness", "a ghost that has to be jumped onto", WEAVER_RULE(auditJumpOntoGhost)},

        // What the searches and the stored replays show.
        {"unsolvable", Error, "reach", "any other proof that there is no win", nullptr, Other},
        {"unproved", Error, "", "no stored win, and no route within the budget", nullptr, Other},
        {"unmet-start", Warning, "", "a room's start that no known win of the level brings there", nullptr, Other},
        {"trap", Warning, "", "a place where the player is stuck for good", nullptr, Traps},
        {"slack", Warning, "", "a route that is too tight for a person", nullptr, Other},
        {"no-kind-route", Note, "slack", "only tight routes were found, though a kind one may exist", nullptr, Other},
        {"cheese", Error, "", "a fair win that breaks what a room needs", nullptr, Other},
        {"trick", Warning, "", "a win that breaks what a room needs, and is not shown to be fair", nullptr, Other},
        {"win-breaks-needs", Warning, "", "a stored win that breaks what its room needs", nullptr, Other},
        {"drifted-replay", Warning, "", "a replay that passes, but no longer plays as recorded", nullptr, Other},
        {"failing-replay", Error, "", "a stored replay that does not do what it must", nullptr, Other, kNoWaiver},

        // About the audit itself.
        {"idle-waiver", Note, "", "a waiver that silences nothing", nullptr, Other, kNoWaiver},
        {"unchecked", Note, "", "rules that did not look at everything", nullptr, Other, kNoWaiver},

        // About files. The readers raise most of these by name, as they cannot see this table.
        {"unreadable", Error, "", "a file that cannot be read", nullptr, Other, kNoWaiver},
        {"not-a-level", Note, "", "a text, JSON or map file that holds no level", nullptr, Other, kNoWaiver},
        {"skipped-file", Warning, "", "a level, pack or link that is not checked", nullptr, Other, kNoWaiver},
        {"stray-replays", Warning, "", "replays with no level", nullptr, Other, kNoWaiver},
        {"missing-level", Warning, "", "a pack that lists a level that is not there", nullptr, Other, kNoWaiver},
        {"unknown-field", Warning, "", "a field that this version does not know", nullptr, Other, kNoWaiver},
        {"blank-row", Warning, "", "a blank line inside a diagram", nullptr, Other, kNoWaiver},
        {"broken-room", Warning, "", "a room that names something that is not there", nullptr, Other, kNoWaiver},
        {"broken-mirror", Warning, "", "a mirror pattern that cannot be made", nullptr, Other, kNoWaiver},
        {"crowded-pattern", Warning, "", "a pattern with no room for all its instances", nullptr, Other, kNoWaiver},
        {"stale-hashes", Warning, "", "a replay whose hashes do not fit its inputs", nullptr, Other, kNoWaiver},
        {"other-rules", Warning, "", "a replay of another version of the rules", nullptr, Other, kNoWaiver},
    });
}();
// clang-format on

std::span<const AuditRule> allAuditRules()
{
    return kAuditRules;
}

const AuditRule* auditRuleNamed(std::string_view name)
{
    const auto* found = std::ranges::find(kAuditRules, name, &AuditRule::name);
    return found != kAuditRules.end() ? found : nullptr;
}

Finding makeFinding(std::string_view rule, std::string message, std::vector<std::string> entities)
{
    const AuditRule* row = auditRuleNamed(rule);
    assert(row != nullptr);
    return {std::string{rule}, row->severity, std::move(message), std::move(entities)};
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
           (!finding.room.empty() && std::ranges::count(waiver.entities, finding.room) > 0) ||
           std::ranges::find_first_of(waiver.entities, finding.entities) != waiver.entities.end();
}

bool hasAReason(const Waiver& waiver)
{
    return waiver.reason.find_first_not_of(" \t\r\n") != std::string::npos;
}

} // namespace weaver
