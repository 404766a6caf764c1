#pragma once

#include "editor/audit/Finding.h"

#include <span>

namespace weaver {

class Survey;

/// The stage of a check after which a rule has nothing more to report. A waiver of the rule that has matched
/// no finding by then is reported as idle.
enum class Stage : std::uint8_t {
    Quick, ///< After `auditLevel`.
    Traps, ///< After a search for traps.
    Other, ///< None, since its search may end undecided. Its waivers are never called idle.
};

/// One kind of finding. Every finding of the editor and of `weaver check` has a row in the table.
struct AuditRule {
    std::string_view name;
    /// The gravest severity that its findings have.
    Severity severity = Severity::Warning;
    /// The name of a group of rules, which a waiver may use instead. Empty if it is in none.
    std::string_view family;
    /// What it finds, as a phrase.
    std::string_view help;
    /// What `auditLevel` calls. Null for a finding that a search, a replay or a file reader raises.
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

/// Null if the table has no such row.
const AuditRule* auditRuleNamed(std::string_view name);

/// A finding with the severity of that rule, for code outside `auditLevel`. The rule must be in the table.
Finding makeFinding(std::string_view rule, std::string message, std::vector<std::string> entities = {});

bool canBeWaived(const Finding& finding);

bool hasAReason(const Waiver& waiver);

/// Whether the waiver silences the finding. One with no reason silences nothing.
bool covers(const Waiver& waiver, const Finding& finding);

} // namespace weaver
