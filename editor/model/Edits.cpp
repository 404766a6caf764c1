#include "editor/model/Edits.h"

#include "shared/level/Patterns.h"

#include <algorithm>
#include <iterator>
#include <unordered_set>

namespace weaver {

void extendInverse(LevelEdit& inverse, LevelEdit later)
{
    // For each id, the first inverse that names it holds the oldest value.
    std::unordered_set<std::string_view> named{inverse.remove.begin(), inverse.remove.end()};
    for (const Entity& entity : inverse.put)
        named.insert(entity.id);
    std::erase_if(later.put, [&](const Entity& entity) { return named.contains(entity.id); });
    std::erase_if(later.remove, [&](const std::string& id) { return named.contains(id); });

    std::ranges::move(later.put, std::back_inserter(inverse.put));
    std::ranges::move(later.remove, std::back_inserter(inverse.remove));
    if (!inverse.properties)
        inverse.properties = std::move(later.properties);
}

std::vector<std::string> idsPutBy(const LevelEdit& edit)
{
    std::vector<std::string> ids;
    ids.reserve(edit.put.size());
    for (const Entity& entity : edit.put)
        ids.push_back(entity.id);
    return ids;
}

std::vector<std::string> patternsPutBy(const LevelEdit& edit, const Level& level)
{
    std::vector<std::string> ids;
    if (edit.properties)
        for (const Pattern& pattern : edit.properties->patterns)
            if (const Pattern* old = findPattern(level, pattern.id); old == nullptr || *old != pattern)
                ids.push_back(pattern.id);
    return ids;
}

bool resizes(const LevelEdit& edit, const Level& level)
{
    return edit.properties && edit.properties->bounds() != level.properties().bounds();
}

} // namespace weaver
