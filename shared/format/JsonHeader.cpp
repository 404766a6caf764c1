#include "shared/core/Decimal.h"
#include "shared/core/Text.h"
#include "shared/format/JsonDocument.h"
#include "shared/format/JsonOutline.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// The other program's file that this is, if it is one that designers are likely to bring.
std::string_view foreignKindOf(std::string_view text, const JsonOutline& outline)
{
    if (text.starts_with('<')) {
        const auto hasTag = [start = text.substr(0, 4096)](std::string_view tag) {
            return start.find(tag) != std::string_view::npos;
        };
        return hasTag("<map")        ? "a Tiled map"
               : hasTag("<template") ? "a Tiled template"
               : hasTag("<tileset")  ? "a Tiled tileset"
                                     : "an XML file";
    }
    if (outline.find("format") != nullptr)
        return {};
    const auto has = [&](std::string_view key) { return outline.find(key) != nullptr; };
    if (has("tilewidth"))
        return has("layers") ? "a Tiled map" : "a Tiled tileset";
    if (has("maps") || (has("type") && outline.find("type")->value == "world"))
        return "a Tiled world";
    if (has("object") && has("type"))
        return "a Tiled template";
    if (has("layerInstances"))
        return "an LDtk level";
    return has("jsonVersion") || has("__header__") ? "an LDtk project" : "";
}

} // namespace

void checkJsonHeader(std::string_view text, const JsonOutline& outline, const JsonFormat& format)
{
    const std::size_t start = skipJsonSpace(text, 0);
    if (start == text.size())
        throw JsonRefusal{0, fmt::format("the file is empty; it should hold a {}", format.noun)};
    if (const std::string_view kind = foreignKindOf(text.substr(start), outline); !kind.empty()) {
        const bool isMap = kind == "a Tiled map" || kind == "a Tiled world" || kind.starts_with("an LDtk");
        throw JsonRefusal{start,
                          fmt::format("this is {}, not a Weaver Shadow {}{}", kind, format.noun,
                                      isMap ? "; bring it in with `weaver import`, or File > Import" : "")};
    }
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
