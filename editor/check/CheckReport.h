#pragma once

#include "editor/audit/Finding.h"
#include "editor/proof/Solver.h"
#include "shared/format/Messages.h"

namespace weaver {

constexpr std::string_view kUnreadableRule = "unreadable";
constexpr std::string_view kUnprovedRule = "unproved";

/// What a check comes to, from the best to the worst.
enum class Grade : std::uint8_t {
    Passed,
    Unproved,   ///< Its only errors are `unproved`.
    Failed,     ///< It has another error.
    Unreadable, ///< A file could not be read.
};

Grade gradeOf(const Finding& finding);

/// A search that its budget ended before it had an answer.
struct CutShortSearch {
    /// "cheese", "traps" or "slack".
    std::string_view search;
    /// With no capital or full stop.
    std::string message;
};

/// All that a check has found. The gravest findings come first.
struct CheckReport : AuditReport {
    /// Whether the whole level can be won. None while the editor is still searching.
    std::optional<Proof> proof;
    std::vector<CutShortSearch> cutShort;

    Grade grade() const;
    /// "1 error, 2 warnings", with ", 1 waived" if any is.
    std::string tally() const;

    /// `replay` is the path of the stored replay that they are about, or empty.
    void addUnreadable(const Error& error, const std::string& replay = {});
    void addWarnings(std::span<const Warning> warnings, const std::string& replay = {});
};

/// The message, after the name of the file and the line that it is about, for a view of one level.
std::string messageWithSource(const Finding& finding);

/// "file:line:column: severity: message [rule]"
std::string describe(const Finding& finding, const std::string& file);
/// "file: waived severity: message [rule] because: reason"
std::string describe(const WaivedFinding& waived, const std::string& file);

} // namespace weaver
