#include "editor/exchange/tiled/Element.h"

#include "editor/exchange/Reading.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace weaver::exchange {
namespace {

Error errorOf(const Element& element, const std::string& message)
{
    return element.line > 0 ? Error{message, element.source->file, element.line, element.column}
                            : errorAt(element.source->text, element.offset, element.source->file, message);
}

} // namespace

[[gnu::flatten]] const std::string* Element::find(std::string_view name) const
{
    for (const auto& [key, value] : attributes)
        if (key == name)
            return &value;
    return nullptr;
}

const Element* Element::child(std::string_view childTag) const
{
    const auto found = std::ranges::find(children, childTag, &Element::tag);
    return found != children.end() ? &*found : nullptr;
}

std::string_view Element::word(std::string_view name) const
{
    const std::string* value = find(name);
    return value != nullptr ? std::string_view{*value} : std::string_view{};
}

std::string_view Element::className() const
{
    return word("class").empty() ? word("type") : word("class");
}

bool Element::flag(std::string_view name, bool fallback) const
{
    if (find(name) == nullptr)
        return fallback;
    const std::string value = lowercase(withoutBlanks(word(name)));
    if (value != "1" && value != "true" && value != "0" && value != "false")
        refuse(fmt::format("{}: `{}` must be true or false, not {}", title(), name, mention(word(name))));
    return value == "1" || value == "true";
}

double Element::number(std::string_view name, double fallback) const
{
    if (find(name) == nullptr)
        return fallback;
    const std::optional<double> value = numberIn(word(name));
    if (!value)
        refuse(fmt::format("{}: `{}` must be a number such as 16 or 0.5, not {}", title(), name,
                           mention(word(name))));
    if (std::abs(*value) > kFarthest)
        refuse(fmt::format("{}: `{}` is {}, far {}", title(), name, mention(word(name)), pastTheSideLimit()));
    return *value;
}

std::int64_t Element::whole(std::string_view name, std::int64_t least, std::int64_t most,
                            std::optional<std::int64_t> fallback) const
{
    if (find(name) == nullptr) {
        if (!fallback)
            refuse(fmt::format("{} has no `{}`; add it", title(), name));
        return *fallback;
    }
    const std::optional<double> value = numberIn(word(name));
    if (!value || *value != std::floor(*value) || *value < static_cast<double>(least) ||
        *value > static_cast<double>(most))
        refuse(fmt::format("{}: `{}` must be a whole number within its limits of {} to {}, not {}", title(),
                           name, least, most, mention(word(name))));
    return static_cast<std::int64_t>(*value);
}

std::string Element::title() const
{
    const std::string_view noun = tag == "objectgroup" ? std::string_view{"layer"} : tag;
    if (!word("name").empty())
        return fmt::format("{} {}", noun, mention(word("name")));
    return word("id").empty() ? fmt::format("the {}", noun) : fmt::format("{} {}", noun, mention(word("id")));
}

void Element::refuse(const std::string& message) const
{
    throw Refusal{errorOf(*this, message)};
}

std::string Element::warning(const std::string& message) const
{
    return errorOf(*this, "warning: " + message).describe();
}

Element parseElement(const TiledText& source, std::string_view expected, bool orWorld)
{
    Element root =
        withoutBlanks(source.text).starts_with('<') ? parseXmlElement(source) : parseJsonElement(source);
    if (root.tag != expected && !(orWorld && root.tag == "world")) {
        if (root.tag == "map" || root.tag == "tileset" || root.tag == "template" || root.tag == "world" ||
            root.tag == "project")
            root.refuse(
                fmt::format("this is a Tiled {}, not a {}{}", root.tag, expected,
                            expected == "map" && root.tag != "world" ? "; import a map that uses it" : ""));
        root.refuse(expected == "map" ? "this is neither a Tiled map nor an LDtk project"
                                      : fmt::format("this is not a Tiled {}", expected));
    }
    const std::string_view version = root.word("version");
    // Some snapshots of Tiled 1.0 wrote their date here.
    constexpr int kFirstYear = 2008;
    if (const double major = numberIn(version.substr(0, version.find('.'))).value_or(1);
        major >= 2 && major < kFirstYear)
        root.refuse(
            fmt::format("this {} is from a newer version of Tiled's format ({}; this program reads 1.x)",
                        expected, mention(version)));
    return root;
}

} // namespace weaver::exchange
