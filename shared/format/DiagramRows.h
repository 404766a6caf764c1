#pragma once

#include "shared/format/Messages.h"

#include <string>
#include <string_view>
#include <vector>

namespace weaver {

struct DiagramRow {
    /// A part of the text. It may be shorter than the diagram is wide.
    std::string_view cells;
    int line = 0;
};

/// A diagram's text, sorted into its name and its rows of tiles.
struct DiagramRows {
    std::string name;
    /// At least one, within the limits of a level's sides.
    std::vector<DiagramRow> rows;
    std::size_t width = 0;
    std::vector<Warning> warnings;
    /// Each comment, and the number of its line.
    std::vector<std::pair<std::string_view, int>> comments;
};

/// Whether each letter equals the one before it or is next to it in the alphabet. A row of plates such as
/// `aabbcc` does so, and a word does not.
bool followsTheAlphabet(std::string_view letters);

/// The row without a closing ` // some words`. Slashes with no words after them are tiles.
std::string_view withoutEndComment(std::string_view row);

/// Sets comments apart, drops spare blank lines, and refuses a line of words. It does not judge single
/// characters.
Result<DiagramRows> splitDiagram(std::string_view text, std::string_view fileName);

} // namespace weaver
