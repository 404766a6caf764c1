#pragma once

#include "editor/audit/Finding.h"

#include <span>

namespace weaver {

class Survey;

/// When a rule's findings are all known, so that a waiver which has matched none is idle.
enum class Stage : std::uint8_t {
    Quick, ///< After `auditLevel`.
    Traps, ///< After a search for traps.
    Other, ///< Never: its search may end undecided.
};

struct AuditRule {
    std::string_view name;
    /// A second name for it and its kin, which a waiver may use. Empty if it has none.
    std::string_view family;
    /// What it finds, as a phrase.
    std::string_view help;
    /// Null for one that is run in some other way.
    void (*run)(Survey&) = nullptr;
    Stage stage = Stage::Quick;
    bool waivable = true;

    bool answersTo(std::string_view word) const
    {
        return word == name || (!family.empty() && word == family);
    }
};

/// In the order in which they run.
std::span<const AuditRule> allAuditRules();

/// Null for what is no rule's finding, such as a failing replay or a note about a waiver.
const AuditRule* auditRuleNamed(std::string_view name);

bool canBeWaived(const Finding& finding);

bool hasAReason(const Waiver& waiver);

/// Whether the waiver silences the finding. One with no reason silences nothing.
bool covers(const Waiver& waiver, const Finding& finding);

} // namespace weaver
