#include "editor/exchange/tiled/Project.h"

#include "editor/exchange/Reading.h"
#include "editor/exchange/tiled/Properties.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/format/PathText.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver::exchange {
namespace {

bool liesIn(const std::filesystem::path& file, const std::filesystem::path& folder)
{
    std::error_code ignored;
    const std::filesystem::path way =
        std::filesystem::absolute(file, ignored)
            .lexically_normal()
            .lexically_relative(std::filesystem::absolute(folder, ignored).lexically_normal());
    return !way.empty() && *way.begin() != "..";
}

} // namespace

Clues cluesOf(const Element& owner, TiledProject& project)
{
    const auto properties = propertiesOf(owner, project);
    Clues clues = properties != nullptr ? Clues{*properties} : Clues{};
    // In JSON, a layer's `type` says which kind of layer it is.
    const bool isLayer = owner.tag != "object" && owner.tag != "tile";
    clues.inherit(project.classNamed(isLayer ? owner.word("class") : owner.className()).clues);
    return clues;
}

const CustomClass& TiledProject::classNamed(std::string_view name)
{
    constexpr int kDeepest = 16;
    const Element* type = m_depth < kDeepest ? typeCalled(name) : nullptr;
    // A class that holds itself meets its own empty entry.
    const auto [entry, isNew] = m_classes.try_emplace(type);
    if (isNew && type != nullptr) {
        ++m_depth;
        if (const auto members = propertiesOf(*type, *this))
            entry->second = {members, Clues{*members}};
        --m_depth;
    }
    return entry->second;
}

std::string TiledProject::enumText(std::string_view type, std::string_view value)
{
    const std::optional<double> number = numberIn(value);
    const Element* definition = number && *number >= 0 && *number <= kFarthest ? typeCalled(type) : nullptr;
    if (definition == nullptr || definition->word("storagetype") != "int")
        return std::string{value};
    const auto stored = static_cast<std::size_t>(*number);
    const std::vector<Element>& names = definition->children;
    if (definition->word("valuesasflags") != "true")
        return stored < names.size() ? shortName(names[stored].text) : std::string{value};
    std::string text;
    for (std::size_t bit = 0; bit < std::min<std::size_t>(names.size(), 31); ++bit)
        if ((stored >> bit & 1U) != 0)
            text.append(text.empty() ? "" : ",").append(shortName(names[bit].text));
    return text.empty() ? "none" : text;
}

const Element* TiledProject::typeCalled(std::string_view name)
{
    // A map that we exported has its fields from our catalogue.
    if (name.empty() || !m_level.exported.empty())
        return nullptr;
    if (!std::exchange(m_hasSearched, true) && m_readFolder)
        search();
    const auto found = m_types.find(name);
    return found != m_types.end() ? found->second : nullptr;
}

void TiledProject::search()
{
    constexpr int kMostFolders = 5;
    std::filesystem::path folder = folderOf(m_path);
    for (int step = 0; step < kMostFolders; ++step, folder = (folder / "..").lexically_normal())
        for (const std::filesystem::path& file :
             m_readFolder(folder).value_or(std::vector<std::filesystem::path>{}))
            if (hasEnding(file, ".tiled-project") && read(file.lexically_normal()))
                return;
}

bool TiledProject::read(const std::filesystem::path& file)
{
    try {
        Result<std::string> text = m_readFile(file);
        if (!text)
            throw Refusal{text.error()};
        m_bytes = std::move(*text);
        m_text = {m_bytes, pathText(file)};
        m_root = parseJsonElement(m_text);
    } catch (const Refusal& refusal) {
        Error error = refusal.error;
        error.message = "warning: the project's classes are not read: " + error.message;
        m_level.warnings.push_back(error.describe());
        return false;
    }
    const auto holdsMap = [&](const Element& child) {
        return child.tag == "folder" && liesIn(m_path, pathBeside(file, child.text));
    };
    if (m_root.child("folder") != nullptr && std::ranges::none_of(m_root.children, holdsMap))
        return false;
    for (const Element& child : m_root.children)
        if (child.tag == "propertytype")
            m_types.emplace(child.word("name"), &child);
    if (!m_types.empty())
        m_level.notes.push_back(
            fmt::format("the defaults of custom classes come from {}", mention(pathText(file.filename()))));
    return true;
}

} // namespace weaver::exchange
