#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace weaver {

/// A comment from a file, kept so that saving can put it back. Play and hashes never depend on it.
struct Comment {
    /// Where it stands, relative to its value.
    enum class Side : std::uint8_t {
        Before,
        After,        ///< On the line where the value ends.
        AfterOpening, ///< On the line of the value's opening bracket.
        BeforeClosing,
        Below, ///< On a line after the outermost value.
    };

    /// As it was written, with its `//` or `/* */`.
    std::string text;
    /// The way to its value from whatever holds this comment, as lowercase keys and list indexes: {"size",
    /// "0"}.
    std::vector<std::string> path;
    Side side = Side::Before;

    bool operator==(const Comment&) const = default;
};

} // namespace weaver
