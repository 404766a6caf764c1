#pragma once

#include "editor/exchange/Source.h"

#include <optional>

namespace weaver::exchange {

/// The text of a map, a tileset or a template. It must outlive its elements.
struct TiledText {
    std::string_view text;
    std::string file;
};

/// An element of a Tiled file, in the shape that TMX gives it. JSON is brought to the same shape, so that one
/// reader serves both. Names are in small letters. What does not fit is refused, with the element's place.
struct Element {
    std::string tag;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Element> children;
    /// Cells that the file lists one by one are here too, as CSV.
    std::string text;
    const TiledText* source = nullptr;
    /// XML gives a line and a column, and JSON an offset.
    int line = 0;
    int column = 0;
    std::uint32_t offset = 0;

    /// Null if there is none.
    const std::string* find(std::string_view name) const;
    const Element* child(std::string_view childTag) const;

    /// Empty if there is none.
    std::string_view word(std::string_view name) const;
    /// `class` in Tiled 1.9, and `type` before and after.
    std::string_view className() const;
    bool flag(std::string_view name, bool fallback) const;
    double number(std::string_view name, double fallback) const;
    /// With no fallback, it must be there.
    std::int64_t whole(std::string_view name, std::int64_t least, std::int64_t most,
                       std::optional<std::int64_t> fallback = std::nullopt) const;

    /// "layer `Ground`", "object 12", "the map"
    std::string title() const;
    [[noreturn]] void refuse(const std::string& message) const;
    /// "file:line:column: warning: message"
    std::string warning(const std::string& message) const;
};

/// XML or JSON, whichever the text is. `expected` is the root's tag: "map", "tileset" or "template".
/// With `orWorld`, it may also be "world".
Element parseElement(const TiledText& source, std::string_view expected, bool orWorld = false);

Element parseXmlElement(const TiledText& source);
Element parseJsonElement(const TiledText& source);

} // namespace weaver::exchange
