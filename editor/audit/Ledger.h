#pragma once

#include "editor/audit/RuleBook.h"

#include <limits>
#include <map>
#include <unordered_map>

namespace weaver {

/// Enters findings into a report. It sets aside those that are waived, makes one finding of the same mistake
/// in many instances of a pattern, and drops a fix that would edit an instance.
class Ledger {
public:
    /// Both must outlive it.
    Ledger(const Level& written, AuditReport& report);

    void add(Finding finding);
    /// The rule did not look at everything, so its waivers are not known to be idle.
    void excuse(const AuditRule& rule) { m_excused.push_back(&rule); }
    /// Adds a note for each waiver of that stage that has matched nothing, and sorts the report.
    void close(Stage stage);

private:
    static constexpr std::size_t kNoWaiver = std::numeric_limits<std::size_t>::max();

    /// Findings that are shown as one.
    struct Group {
        std::size_t waiver = kNoWaiver;
        /// In its list of the report.
        std::size_t index = 0;
        std::size_t more = 0;
        /// Null for what is left over of a rule that has too many to list.
        const Pattern* pattern = nullptr;
    };

    std::size_t waiverOf(const Finding& finding);
    Finding& findingOf(const Group& group);
    std::optional<Finding> noteOn(std::size_t index, Stage stage) const;
    void noteIdleWaivers(Stage stage);

    const Level& m_written;
    const std::vector<Waiver>& m_waivers;
    AuditReport& m_report;
    /// The waivers that name an id; under the empty id, those that name none.
    std::unordered_map<std::string_view, std::vector<std::size_t>> m_waiversOfId;
    std::vector<bool> m_matched;
    std::vector<const AuditRule*> m_excused;
    std::map<std::tuple<std::string, Severity, std::size_t, const Pattern*>, Group> m_groups;
    std::map<std::pair<std::string, bool>, std::size_t> m_listed;
};

} // namespace weaver
