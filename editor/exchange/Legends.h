#pragma once

#include "editor/exchange/Mapping.h"
#include "editor/exchange/Source.h"

// The legends in which many diagrams are published.

namespace weaver::exchange {

struct LegendEntry {
    std::string_view letters;
    Target target;
    /// What the legend says, and how that differs from the target: "a coin".
    std::string_view meaning;
};

struct Legend {
    /// As a message calls it: "the Mario AI Framework's legend".
    std::string_view name;
    char air = '-';
    /// A diagram in this legend has at least one of each of these two sets.
    std::string_view ground;
    std::string_view signs;
    /// A level that marks no start or finish has them at its two ends.
    bool impliesEnds = false;
    std::vector<LegendEntry> entries;

    /// Null for a character that it does not have.
    const LegendEntry* find(char letter) const;
};

/// The names of the objects that stand for a start and a finish which a legend implies.
constexpr std::string_view kImpliedStart = "(start)";
constexpr std::string_view kImpliedFinish = "(finish)";

/// The characters that stand for the start in diagrams of no known legend, the likeliest first.
constexpr std::string_view kUsualStarts = "@{PSp1sMv&";

/// Sets the legend of the level that was made of these rows, if they fit one, and adds what that implies.
void recogniseLegend(std::span<const std::string_view> rows, SourceLevel& level);

} // namespace weaver::exchange
