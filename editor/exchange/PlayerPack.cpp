#include "editor/exchange/PlayerPack.h"

#include "editor/exchange/PackFolder.h"
#include "shared/disk/LevelFile.h"

namespace weaver::exchange {
namespace {

// These copy what play needs, so that anything which is added to a level later stays out by default.

std::vector<Entity> playedPartsOf(std::span<const Entity> entities)
{
    std::vector<Entity> parts;
    parts.reserve(entities.size());
    for (const Entity& entity : entities)
        parts.emplace_back(Entity{entity.id, entity.type, entity.rect, entity.stated})
            .unset(Field::Note)
            .unset(Field::OutlineGroup);
    return parts;
}

Pack playedPartOf(const Pack& pack)
{
    Pack part{.name = pack.name};
    for (const PackLevel& level : pack.levels)
        part.levels.push_back({levelStemOf(level.path).filename(), level.act});
    return part;
}

} // namespace

Level forPlayers(const Level& level)
{
    const LevelProperties& all = level.properties();
    LevelProperties played{.name = all.name,
                           .width = all.width,
                           .height = all.height,
                           .rules = {all.rules.hearts, all.rules.mirrorWorld},
                           .patterns = all.patterns};
    for (const Actor actor : kAllActors)
        played.rules.actors.byActor[indexOf(actor)].stated = all.rules.actors.byActor[indexOf(actor)].stated;
    for (Pattern& pattern : played.patterns) {
        pattern.items = playedPartsOf(pattern.items);
        pattern.note.clear();
        pattern.outlineGroup.clear();
        pattern.unknown.clear();
    }
    return withoutComments({std::move(played), playedPartsOf(level.entities())});
}

Result<> allowsPlayerPack(const Pack& pack, const std::filesystem::path& folder, OutputRule rule)
{
    for (const PackLevel& level : pack.levels)
        rule.addLevel(level.path);
    if (Result<> allowed = allowsPackFolder(playedPartOf(pack), folder, rule); !allowed)
        return allowed;
    // Whatever else is there would be handed over too.
    std::error_code ignored;
    return !std::filesystem::exists(folder, ignored) || std::filesystem::is_empty(folder, ignored)
               ? Result<>{}
               : rule.needsForce(folder, "this folder is in use: it is not empty");
}

Result<> savePlayerPack(const Pack& pack, std::span<const Level> levels, const std::filesystem::path& folder,
                        const OutputRule& rule)
{
    std::vector<Level> played;
    played.reserve(levels.size());
    std::vector<const Level*> written;
    for (const Level& level : levels)
        written.push_back(&played.emplace_back(forPlayers(level)));
    return writePackFolder(playedPartOf(pack), written, folder, rule);
}

} // namespace weaver::exchange
