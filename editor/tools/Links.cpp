#include "editor/tools/Links.h"

#include "editor/tools/Placement.h"

namespace weaver {

bool canLink(const Entity& one, const Entity& other)
{
    const TypeSpec& first = specOf(one.type);
    const TypeSpec& second = specOf(other.type);
    return first.linkRole != LinkRole::None && second.linkRole != LinkRole::None &&
           first.linkRole != second.linkRole && first.linkField == second.linkField;
}

LevelEdit linked(const Document& document, Entity from, Entity to)
{
    const Field field = specOf(from.type).linkField;
    std::string name = to.text(field).empty() ? from.text(field) : to.text(field);
    if (name.empty())
        name = FreshNames{document}.next();
    setField(from, field, name);
    setField(to, field, name);
    return {.put = {std::move(from), std::move(to)}};
}

LevelEdit unlinked(std::vector<Entity> entities)
{
    for (Entity& entity : entities)
        if (const TypeSpec& spec = specOf(entity.type); spec.linkRole != LinkRole::None)
            entity.unset(spec.linkField);
    return {.put = std::move(entities)};
}

FreshNames::FreshNames(const Document& document)
{
    for (const auto& [name, ends] : document.links().all()) {
        m_taken.insert(name.second);
        for (const Row row : ends.targets)
            m_taken.insert(document.entity(row).text(Field::Group));
    }
    for (const Pattern& pattern : document.level().properties().patterns)
        for (const Entity& item : pattern.items)
            m_taken.insert({item.text(Field::Channel), item.text(Field::Group)});
}

std::string FreshNames::next()
{
    constexpr std::size_t kLetters = 26;
    std::string name;
    do {
        name.clear();
        for (std::size_t rest = ++m_count; rest > 0; rest = (rest - 1) / kLetters)
            name.insert(name.begin(), static_cast<char>('a' + (rest - 1) % kLetters));
    } while (m_taken.contains(name));
    return name;
}

} // namespace weaver
