#pragma once

#include "shared/format/PackJson.h"

#include <optional>
#include <span>

// A pack's order as the designer sees it: a list of rows, in which an act's title is a row of its own. So a
// title stays where it is when the level under it moves. A gap is the place above the row of that number.

namespace weaver {

struct PackRow {
    /// The index of the level, or of the first level under the title.
    std::size_t level = 0;
    bool isTitle = false;

    bool operator==(const PackRow&) const = default;
};

std::vector<PackRow> rowsOf(std::span<const PackLevel> levels);

/// The gap in which a row lands if it is dropped in `gap`, or none if that changes nothing. A title takes its
/// whole act along, and so lands only between acts.
std::optional<std::size_t> landingOf(std::span<const PackRow> rows, std::size_t from, std::size_t gap);

/// The nearest landing above or below the row, if there is one.
std::optional<std::size_t> nextLanding(std::span<const PackRow> rows, std::size_t from, bool upwards);

/// Moves a row to one of its landings, and returns where it is then. An act is never left empty: when its
/// only level moves, every title keeps its place among the levels.
PackRow moveRow(std::vector<PackLevel>& levels, std::size_t from, std::size_t landing);

/// The next level inherits its title. The title of an act that has no other level goes with it.
void eraseLevel(std::vector<PackLevel>& levels, std::size_t index);

} // namespace weaver
