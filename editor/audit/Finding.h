#pragma once

#include "shared/core/Geometry.h"
#include "shared/level/LevelEdit.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace weaver {

struct Proof;
struct Replay;

/// The gravest comes first. Only an error fails `weaver check`.
enum class Severity : std::uint8_t { Error, Warning, Note };

/// "error", "warning" or "note".
std::string_view nameOf(Severity severity);

/// One edit that mends a finding. Apply it to the level that was audited, with its patterns unexpanded.
struct Fix {
    /// For a button and for the undo history: "Add a wall along the left side".
    std::string label;
    LevelEdit edit;
};

/// A mistake in a level.
struct Finding {
    /// Such as "no-goal".
    std::string rule;
    Severity severity = Severity::Warning;
    /// Plain text, which may hold a designer's ids.
    std::string message;
    /// The ids of those that it concerns, the chief one first. A pattern's id comes before its instances'.
    std::vector<std::string> entities;
    /// Where to look, in units. None if it concerns the whole level.
    std::optional<Box> place;
    std::optional<Fix> fix;
    /// A run that shows it, or null.
    std::shared_ptr<const Replay> replay;
    /// The name of the room that it concerns, or empty.
    std::string room;
    /// The id of an entity that must be taken out for `replay` to show it, or empty.
    std::string without;
    /// The path of the stored replay that it is about, or empty if it is about the level.
    std::string file;
    /// In that file, from 1; or 0 where there is none.
    int line = 0;
    int column = 0;
    /// The first tick at which that replay differs from its recording.
    std::optional<std::int64_t> tick;
    /// The solver's verdict on the level or the room, if that is what it words; or null.
    std::shared_ptr<const Proof> proof;
};

/// A finding that the level says is as it should be.
struct WaivedFinding {
    Finding finding;
    /// The designer's own words.
    std::string reason;
};

/// In each list the gravest come first, and a level always gives them in the same order.
struct AuditReport {
    std::vector<Finding> findings;
    std::vector<WaivedFinding> waived;
};

} // namespace weaver
