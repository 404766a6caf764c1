#include "shared/level/OutlineGroups.h"

#include <algorithm>

namespace weaver {

GroupSizes groupSizesOf(std::span<const Entity> entities, std::span<const Pattern> patterns)
{
    GroupSizes sizes;
    for (const Entity& entity : entities)
        if (const std::string& name = entity.text(Field::OutlineGroup); !name.empty())
            ++sizes[name];
    for (const Pattern& pattern : patterns)
        if (!pattern.outlineGroup.empty())
            ++sizes[pattern.outlineGroup];
    return sizes;
}

GroupSizes groupSizesOf(const Level& level)
{
    return groupSizesOf(level.entities(), level.properties().patterns);
}

std::vector<std::string> membersOfGroup(const Level& level, std::string_view name)
{
    std::vector<std::string> ids;
    for (const Entity& entity : level.entities())
        if (entity.text(Field::OutlineGroup) == name)
            ids.push_back(entity.id);
    for (const Pattern& pattern : level.properties().patterns)
        if (pattern.outlineGroup == name)
            ids.push_back(pattern.id);
    return ids;
}

LevelEdit putInGroup(const Level& level, std::span<const std::string> ids, const std::string& name)
{
    LevelEdit edit;
    for (const std::string& id : ids) {
        if (const Entity* entity = level.find(id)) {
            edit.put.emplace_back(*entity).change(Field::OutlineGroup, name);
            continue;
        }
        if (!edit.properties)
            edit.properties = level.properties();
        std::vector<Pattern>& patterns = edit.properties->patterns;
        if (const auto pattern = std::ranges::find(patterns, id, &Pattern::id); pattern != patterns.end())
            pattern->outlineGroup = name;
    }
    return edit;
}

std::string freeGroupName(const GroupSizes& taken, std::string name)
{
    const std::size_t space = name.find_last_not_of("0123456789");
    const bool numbered = space != std::string::npos && space + 1 < name.size() && name[space] == ' ';
    const std::string stem = (numbered ? name.substr(0, space) : name) + ' ';
    for (int number = 2; taken.contains(name); ++number)
        name = stem + std::to_string(number);
    return name;
}

void nameCopiedGroups(const Level& level, std::span<Entity> entities, std::span<Pattern> patterns)
{
    const GroupSizes copied = groupSizesOf(entities, patterns);
    if (copied.empty())
        return;
    const GroupSizes present = groupSizesOf(level);
    GroupSizes taken = present;
    taken.insert(copied.begin(), copied.end());
    std::map<std::string, std::string> newNames;
    for (const auto& [name, size] : copied)
        if (const auto original = present.find(name); original != present.end() && size >= original->second)
            taken[newNames[name] = freeGroupName(taken, name)] = size;
    for (Entity& entity : entities)
        if (const auto found = newNames.find(entity.text(Field::OutlineGroup)); found != newNames.end())
            entity.set(Field::OutlineGroup, found->second);
    for (Pattern& pattern : patterns)
        if (const auto found = newNames.find(pattern.outlineGroup); found != newNames.end())
            pattern.outlineGroup = found->second;
}

} // namespace weaver
