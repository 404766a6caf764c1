#pragma once

#include "shared/core/Geometry.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace weaver {

/// One thing that differs between two versions of a level.
struct Difference {
    enum class Kind : std::uint8_t { Added, Removed, Changed };
    enum class Part : std::uint8_t { Piece, Pattern, Room, Figure, Level };

    Kind kind = Kind::Changed;
    Part part = Part::Level;
    /// The id of a piece or a pattern, the name of a room, or a key such as "aria.run" or "size". It is the
    /// new version's, unless the thing was removed.
    std::string id;
    /// The old version's, if that is another.
    std::string oldId;
    /// Such as "door `gate`".
    std::string subject;
    /// Such as "moved 2 tiles right", with no capital or full stop.
    std::vector<std::string> details;
    /// Where it was, and where it is. A pattern has the boxes of the instances that differ.
    std::vector<Box> before;
    std::vector<Box> after;

    /// "moved 2 tiles right; latch turned on"
    std::string describeDetails() const;
    /// "door `gate`: moved 2 tiles right; latch turned on"
    std::string describe() const;
};

/// "added", "removed" or "changed".
std::string_view nameOf(Difference::Kind kind);
/// "piece", "pattern", "room", "figure" or "level".
std::string_view nameOf(Difference::Part part);

} // namespace weaver
