#include "editor/exchange/tiled/Properties.h"

#include "shared/core/Text.h"

#include <algorithm>

namespace weaver::exchange {
namespace {

/// JSON saves the members of a class with no types, so there only its name shows that a number is an object.
bool isLink(const Element& property, int depth)
{
    if (equalsIgnoringCase(property.word("type"), "object"))
        return true;
    if (property.word("type") != "untyped" || depth == 0)
        return false;
    constexpr std::array kEndings{"target", "door",   "gate",  "switch", "plate", "trigger",    "link",
                                  "ref",    "object", "opens", "path",   "route", "destination"};
    const std::string name = lowercase(property.word("name"));
    return std::ranges::any_of(kEndings, [&](const char* ending) { return name.ends_with(ending); });
}

void addLinks(const Element& element, int depth, std::vector<std::string>& links)
{
    for (const Element& child : element.children) {
        if (child.tag == "properties") {
            addLinks(child, depth, links);
        } else if (child.tag == "property" || child.tag == "item") {
            const std::string_view id = withoutBlanks(child.word("value"));
            if (isLink(child, depth) && !id.empty() && id != "0")
                links.emplace_back(id);
            addLinks(child, depth + 1, links);
        }
    }
}

} // namespace

std::shared_ptr<SourceProperties> propertiesOf(const Element& owner)
{
    const Element* list = owner.child("properties");
    if (list == nullptr)
        return nullptr;
    auto properties = std::make_shared<SourceProperties>();
    for (const Element& property : list->children) {
        if (isLink(property, 0) || !linksOf(property).empty())
            continue;
        std::string& value = (*properties)[std::string{property.word("name")}];
        if (property.find("value") != nullptr)
            value = property.word("value");
        else if (property.children.empty())
            value = property.text;
    }
    return properties;
}

std::vector<std::string> linksOf(const Element& owner)
{
    std::vector<std::string> links;
    addLinks(owner, owner.tag == "property" ? 1 : 0, links);
    return links;
}

} // namespace weaver::exchange
