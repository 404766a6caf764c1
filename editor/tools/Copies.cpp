#include "editor/tools/Copies.h"

#include "editor/tools/Links.h"
#include "editor/tools/PatternEdits.h"
#include "shared/level/OutlineGroups.h"

namespace weaver {
namespace {

void renameChannels(const Document& document, std::vector<Entity>& entities)
{
    // Locks are left alone: any gold key opens any gold door, so a copied pair works as it is.
    std::map<std::string, std::set<LinkRole>> roles;
    FreshNames fresh{document};
    for (const Entity& entity : entities) {
        if (const auto name = linkNameOf(entity); name && name->first == Field::Channel) {
            roles[name->second].insert(specOf(entity.type).linkRole);
            fresh.avoid(name->second);
        }
    }

    std::map<LinkName, std::string> newNames;
    const auto rename = [&](Entity& entity, Field field) {
        auto [place, isNew] = newNames.try_emplace({field, entity.text(field)});
        if (isNew)
            place->second = fresh.next();
        entity.set(field, place->second);
    };
    for (Entity& entity : entities) {
        const auto name = linkNameOf(entity);
        if (name && name->first == Field::Channel && roles[name->second].size() == 2 &&
            document.links().all().contains(*name))
            rename(entity, Field::Channel);
        if (!entity.text(Field::Group).empty())
            rename(entity, Field::Group);
    }
}

} // namespace

std::vector<Entity> copiesOf(const Document& document, std::vector<Entity> entities, SecondActor secondActor)
{
    const Level& level = document.level();
    std::vector<Entity> copies;
    std::unordered_set<std::string> ids;
    std::set<EntityType> actors;
    for (Entity& entity : entities) {
        if (specOf(entity.type).isActor) {
            if (!actors.insert(entity.type).second)
                continue;
            const auto first = std::ranges::find(level.entities(), entity.type, &Entity::type);
            if (first != level.entities().end()) {
                if (secondActor == SecondActor::MoveTheFirst)
                    copies.emplace_back(*first).rect = entity.rect;
                continue;
            }
        }
        do
            entity.id = level.newId(entity.type);
        while (!ids.insert(entity.id).second);
        copies.push_back(std::move(entity));
    }
    renameChannels(document, copies);
    return copies;
}

Clipping copiesOf(const Document& document, Clipping pieces, SecondActor secondActor)
{
    const auto isPiece = [](const Entity& entity) { return !specOf(entity.type).isActor; };
    std::vector<std::string> oldIds;
    if (!pieces.patterns.empty())
        for (const Entity& entity : pieces.entities)
            if (isPiece(entity))
                oldIds.push_back(entity.id);
    nameCopiedGroups(document.level(), pieces.entities, pieces.patterns);
    pieces.entities = copiesOf(document, std::move(pieces.entities), secondActor);

    // Only actors are left out, so the other copies are in the order of their originals.
    std::map<std::string, std::string> newIds;
    auto old = oldIds.begin();
    for (const Entity& copy : pieces.entities)
        if (old != oldIds.end() && isPiece(copy))
            newIds[*old++] = copy.id;
    const Level& level = document.level();
    for (Pattern& pattern : pieces.patterns) {
        std::string& id = newIds[pattern.id];
        id = newPatternId(level, pattern.kind);
        pattern.id = id;
    }
    for (Pattern& pattern : pieces.patterns) {
        std::erase_if(pattern.of, [&](const std::string& id) {
            return !newIds.contains(id) && level.find(id) == nullptr && findPattern(level, id) == nullptr;
        });
        for (std::string& id : pattern.of)
            if (const auto found = newIds.find(id); found != newIds.end())
                id = found->second;
    }
    std::erase_if(pieces.patterns, [](const Pattern& pattern) {
        return pattern.kind == PatternKind::Mirror && pattern.of.empty();
    });
    return pieces;
}

Entity freshEntity(EntityType type)
{
    constexpr Pair kUsualTravel{4, 0};
    const TypeSpec& spec = specOf(type);
    Entity entity{.type = type, .rect = {0, 0, spec.paletteSize.first, spec.paletteSize.second}};
    for (const Field field : spec.fields)
        if (specOf(field).kind == FieldKind::Offset)
            entity.set(field, kUsualTravel);
    return entity;
}

} // namespace weaver
