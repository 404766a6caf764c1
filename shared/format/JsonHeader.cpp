#include "shared/core/Decimal.h"
#include "shared/core/Text.h"
#include "shared/format/JsonDocument.h"
#include "shared/format/JsonOutline.h"

#include <fmt/core.h>

namespace weaver {
namespace {

struct ForeignKind {
    std::string_view noun;
    bool canBeImported = false;
};

/// The other program's file that this is, if it is one that designers are likely to bring.
ForeignKind foreignKindOf(std::string_view text, const JsonOutline& outline)
{
    constexpr ForeignKind kMap{"a Tiled map", true};
    constexpr ForeignKind kTemplate{"a Tiled template"};
    constexpr ForeignKind kTileset{"a Tiled tileset"};
    if (text.starts_with('<')) {
        const auto hasTag = [start = text.substr(0, 4096)](std::string_view tag) {
            return start.find(tag) != std::string_view::npos;
        };
        return hasTag("<map")        ? kMap
               : hasTag("<template") ? kTemplate
               : hasTag("<tileset")  ? kTileset
                                     : ForeignKind{"an XML file"};
    }
    if (outline.find("format") != nullptr)
        return {};
    const auto has = [&](std::string_view key) { return outline.find(key) != nullptr; };
    if (has("tilewidth"))
        return has("layers") ? kMap : kTileset;
    if (has("maps") || (has("type") && outline.find("type")->value == "world"))
        return {"a Tiled world", true};
    if (has("object") && has("type"))
        return kTemplate;
    if (has("layerInstances"))
        return {"an LDtk level", true};
    return has("jsonVersion") || has("__header__") ? ForeignKind{"an LDtk project", true} : ForeignKind{};
}

} // namespace

void checkJsonHeader(std::string_view text, const JsonOutline& outline, const JsonFormat& format)
{
    const std::size_t start = skipJsonSpace(text, 0);
    if (start == text.size())
        throw JsonRefusal{0, fmt::format("the file is empty; it should hold a {}", format.noun)};
    if (const ForeignKind kind = foreignKindOf(text.substr(start), outline); !kind.noun.empty())
        throw JsonRefusal{
            start,
            fmt::format("this is {}, not a Weaver Shadow {}{}", kind.noun, format.noun,
                        kind.canBeImported ? "; bring it in with `weaver import`, or File > Import" : "")};
    if (text.substr(start).starts_with("\xef\xbb\xbf"))
        throw JsonRefusal{start, "a second byte-order mark; save the file as plain UTF-8"};
    if (text[start] != '{')
        throw JsonRefusal{start,
                          fmt::format(R"(this is not a {}: one begins with {{"format": "{}", not with {})",
                                      format.noun, format.name,
                                      mention(text.substr(start, endOfJsonToken(text, start) - start)))};

    // Escapes are left for the parser to decode.
    const JsonOutline::Member* name = outline.find("format");
    if (name != nullptr && name->value.starts_with("weaver-") &&
        !equalsIgnoringCase(name->value, format.name) &&
        name->value.find_first_of("\\\n\",") == std::string_view::npos &&
        !closestWord(name->value, {&format.name, 1}))
        throw JsonRefusal{name->offset,
                          fmt::format("this is a {} file, not a {}", mention(name->value), format.noun)};

    double version = 0;
    const JsonOutline::Member* stated = outline.find("version");
    if (name == nullptr || stated == nullptr || !equalsIgnoringCase(name->value, format.name))
        return;
    readDecimal(stated->value, version);
    if (version > format.version)
        throw JsonRefusal{stated->offset, fromANewerVersion(format, stated->value)};
}

std::string fromANewerVersion(const JsonFormat& format, std::string_view version)
{
    return fmt::format("this {} is from a newer version of the format ({}; this program reads up to {}); "
                       "update Weaver Shadow to open it",
                       format.noun, printable(version.substr(0, 24)), format.version);
}

} // namespace weaver
