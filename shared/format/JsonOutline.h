#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace weaver {

constexpr int kMostJsonNesting = 64;

/// What one quick pass over JSON text shows, even if it is broken. It lets a file of another kind or version,
/// or one past a limit, be refused as that before any time goes into parsing it.
struct JsonOutline {
    /// A member of the outermost object.
    struct Member {
        std::string_view key;
        /// A number or a word as written, a string without its quotes, or the bracket that opens the value.
        std::string_view value;
        std::size_t offset = 0;
        /// If it is a list, its length.
        std::size_t items = 0;
        /// If it is a list or an object that closes, the offset after its closing bracket.
        std::size_t end = 0;
    };

    std::vector<Member> members;
    /// How many values and keys there are, at any depth.
    std::size_t valueCount = 0;
    /// The offset of each comma that a closing bracket follows.
    std::vector<std::size_t> trailingCommas;
    /// The offset of the first bracket past the nesting limit.
    std::optional<std::size_t> tooDeep;

    /// In any letter case. Null if there is none.
    const Member* find(std::string_view key) const;
};

JsonOutline outlineJson(std::string_view text);

/// The lists at any depth that have this key, so that one past a limit can be refused before it is parsed.
/// One inside another of them is left out.
std::vector<JsonOutline::Member> listsNamed(std::string_view text, std::string_view key);

/// The offset of the first byte from `at` on that is neither white space nor in a comment.
std::size_t skipJsonSpace(std::string_view text, std::size_t at);

/// The offset just after the comment that begins at `at`. A `//` comment leaves out its line break.
std::size_t endOfJsonComment(std::string_view text, std::size_t at);

/// The offset just after the string, number, word or sign that begins at `at`.
std::size_t endOfJsonToken(std::string_view text, std::size_t at);

} // namespace weaver
