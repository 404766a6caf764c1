#pragma once

#include "shared/core/Geometry.h"
#include "shared/level/LevelEdit.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace weaver {

/// The gravest comes first. Only an error fails `weaver check`.
enum class Severity : std::uint8_t { Error, Warning, Note };

/// "error", "warning" or "note".
std::string_view nameOf(Severity severity);

/// One edit that mends a finding. It suits only the level that was audited.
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
    /// The ids of those that it concerns, the chief one first.
    std::vector<std::string> entities;
    /// Where to look, in units. None if it concerns the whole level.
    std::optional<Box> place;
    std::optional<Fix> fix;
};

} // namespace weaver
