#include "shared/level/Patterns.h"

#include "shared/core/StableSort.h"
#include "shared/level/PatternGround.h"
#include "shared/level/PatternPlan.h"

#include <algorithm>
#include <iterator>

namespace weaver {

std::vector<std::vector<Entity>> instancesByPattern(const LevelProperties& properties,
                                                    std::span<const Entity> entities)
{
    const PatternPlan plan{properties.patterns, entities};
    std::vector<std::vector<Entity>> made(properties.patterns.size());
    GroundIndex ground{properties};
    ground.add(entities);
    const PatternContext context{
        .entities = entities,
        .bounds = properties.bounds(),
        .forEachGroundIn = [&](const Box& area,
                               const EntityVisitor& visit) { ground.forEachIn(area, visit); },
        .instancesOfPattern = [&](std::string_view id) -> std::span<const Entity> {
            const auto found = plan.indexOfId.find(id);
            return found == plan.indexOfId.end() ? std::span<const Entity>{} : made[found->second];
        }};
    for (const std::size_t index : plan.order) {
        made[index] = instancesOf(properties.patterns[index], context);
        ground.add(made[index]);
    }
    return made;
}

Level expandPatterns(Level level)
{
    if (level.properties().patterns.empty())
        return level;
    std::vector<std::vector<Entity>> made = instancesByPattern(level.properties(), level.entities());

    // Sorting pointers spares the moves of whole entities.
    std::vector<Entity*> instances;
    for (std::vector<Entity>& ofOne : made)
        for (Entity& instance : ofOne)
            instances.push_back(&instance);
    stableSort(instances, {}, &Entity::id);

    std::vector<Entity> entities;
    entities.reserve(level.entities().size() + instances.size());
    auto own = level.entities().begin();
    for (Entity* instance : instances) {
        for (; own != level.entities().end() && own->id < instance->id; ++own)
            entities.push_back(*own);
        entities.push_back(std::move(*instance));
    }
    entities.insert(entities.end(), own, level.entities().end());

    LevelProperties properties = level.properties();
    properties.patterns.clear();
    return {std::move(properties), std::move(entities)};
}

const Pattern* patternBehind(const Level& level, std::string_view id)
{
    const std::size_t mark = id.find('#');
    if (mark == std::string_view::npos || level.indexOf(id))
        return nullptr;
    return findPattern(level, id.substr(0, mark));
}

const Pattern* findPattern(const Level& level, std::string_view id)
{
    const std::vector<Pattern>& patterns = level.properties().patterns;
    const auto found = std::ranges::find(patterns, id, &Pattern::id);
    return found != patterns.end() ? &*found : nullptr;
}

} // namespace weaver
