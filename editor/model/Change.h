#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace weaver {

/// An entity's index in Level::entities(). It is valid until entities are added or removed; to refer to an
/// entity for longer, keep its id.
using Row = std::uint32_t;
constexpr Row kNoRow = std::numeric_limits<Row>::max();

/// What one edit did to a document's level.
struct Change {
    /// The entities that were added or replaced, in rising order.
    std::vector<Row> touched;
    std::vector<std::string> removed;
    /// Entities were added or removed, so rows have moved.
    bool reordered = false;
    /// If `reordered`: the new row of each old one, or kNoRow.
    std::vector<Row> newRowOf;
    /// An entity that stayed has changed in more than its rectangle.
    bool fields = false;
    bool properties = false;
    /// The level's size has changed.
    bool resized = false;
};

} // namespace weaver
