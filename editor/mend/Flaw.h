#pragma once

#include "editor/audit/Finding.h"

#include <array>

namespace weaver {

/// The kinds of finding that a mend can cure, the worst first.
enum class Flaw : std::uint8_t {
    NoWin,  ///< The level or a room has no win, or none is known.
    Cheese, ///< A fair win breaks what a room needs.
    Trap,
    Slack, ///< The kindest known route has a decision under the bar.
};

inline constexpr std::array kAllFlaws{Flaw::NoWin, Flaw::Cheese, Flaw::Trap, Flaw::Slack};

/// Its name after `--for`: "win", "cheese", "traps" or "slack".
std::string_view nameOf(Flaw flaw);

/// In any letter case.
std::optional<Flaw> flawNamed(std::string_view name);

/// None for a finding that no mend is searched for.
std::optional<Flaw> flawOf(const Finding& finding);

} // namespace weaver
