#pragma once

#include "shared/format/Json.h"

#include <limits>

// What lies behind Json.h. Only the JSON layer itself includes this.

namespace weaver {

/// Values lie in one array in the order of the text, so a parsed file takes little more room than its text.
/// A container's children follow it, and a member's key comes just before its value.
struct JsonNode {
    static constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();

    std::uint32_t offset = 0;
    std::uint32_t parent = kNone;
    /// Of a container, the index after its last descendant. Otherwise the end of its text in `strings`.
    std::uint32_t end = 0;
    std::uint32_t textStart = 0;
    JsonKind kind = JsonKind::Null;

    bool isContainer() const { return kind == JsonKind::List || kind == JsonKind::Object; }
};

struct JsonDocument {
    struct Note {
        std::size_t offset = 0;
        Warning warning;
    };

    std::string_view text;
    std::vector<JsonNode> nodes;
    /// The decoded text of each string and key.
    std::string strings;
    std::vector<Note> notes;
    /// The item of the JsonStream that is being read, and what it is called.
    std::uint32_t streamed = JsonNode::kNone;
    std::string_view streamedNoun;
    std::string_view streamedId;

    std::string_view textOf(std::uint32_t index) const
    {
        return std::string_view{strings}.substr(nodes[index].textStart,
                                                nodes[index].end - nodes[index].textStart);
    }

    /// The index of whatever follows this value and its descendants.
    std::uint32_t after(std::uint32_t index) const
    {
        return nodes[index].isContainer() ? nodes[index].end : index + 1;
    }
};

/// Throws a JsonRefusal if the text is some other kind of file, or a newer version.
void checkJsonHeader(std::string_view text, const JsonOutline& outline, const JsonFormat& format);

/// Fills the document from its text, or throws a JsonRefusal.
void parseJson(JsonDocument& document, const JsonOutline& outline, const JsonStream& stream);

} // namespace weaver
