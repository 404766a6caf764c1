#include "editor/exchange/tiled/Properties.h"

#include "editor/exchange/tiled/Project.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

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

/// `prefix` is that of a class's members, with its dot.
void gatherProperties(const Element& list, const std::string& prefix, TiledProject& project,
                      SourceProperties& into)
{
    for (const Element& property : list.children) {
        if (isLink(property, prefix.empty() ? 0 : 1))
            continue;
        const std::string name = prefix.empty() ? std::string{property.word("name")}
                                                : shortName(prefix + std::string{property.word("name")});
        const Element* members = property.child("properties");
        if (members != nullptr || property.word("type") == "class") {
            constexpr int kMostDefaults = 64;
            const std::size_t before = into.size();
            if (members != nullptr)
                gatherProperties(*members, name + '.', project, into);
            if (const auto defaults = project.classNamed(property.word("propertytype")).members)
                for (int count = 0; const auto& [member, value] : *defaults)
                    if (++count <= kMostDefaults)
                        into.try_emplace(shortName(fmt::format("{}.{}", name, member)), shortName(value));
            // A class with no members says what it has to say by being there.
            if (into.size() == before && (members == nullptr || members->children.empty()))
                into[name] = "true";
        } else if (property.find("value") != nullptr) {
            into[name] = project.enumText(property.word("propertytype"), property.word("value"));
        } else if (linksOf(property).empty()) {
            std::string& text = into[name] = property.children.empty() ? property.text : "";
            for (const Element& item : property.children)
                text.append(text.empty() ? "" : ",").append(item.word("value"));
        }
    }
}

} // namespace

std::shared_ptr<SourceProperties> propertiesOf(const Element& owner, TiledProject& project)
{
    const Element* list = owner.child("properties");
    if (list == nullptr)
        return nullptr;
    auto properties = std::make_shared<SourceProperties>();
    gatherProperties(*list, {}, project, *properties);
    return properties;
}

std::vector<std::string> linksOf(const Element& owner)
{
    std::vector<std::string> links;
    addLinks(owner, owner.tag == "property" ? 1 : 0, links);
    return links;
}

} // namespace weaver::exchange
