#include "tests/editor/proof/EditedLevel.h"

#include "shared/core/Random.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/EchoRoom.h"
#include "tests/editor/proof/KnownLevel.h"
#include "tests/support/FirstLevels.h"
#include "tests/support/Shipped.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver::test {
namespace {

struct NamedLevel {
    std::string name;
    Level level;
};

std::vector<NamedLevel> levelsOf(std::string_view pack, std::span<const char* const> names)
{
    std::vector<NamedLevel> levels;
    for (const char* name : names)
        levels.push_back({name, shippedLevel(fmt::format("levels/{}/{}.level.json", pack, name))});
    return levels;
}

NamedLevel levelToEdit(LevelFamily family, std::uint64_t seed)
{
    const std::uint64_t choice = seed / 2;
    if (seed % 2 == 0) {
        static const std::array kShipped{levelsOf("campaign", kCampaignLevels),
                                         levelsOf("echoes", kFirstEchoLevels)};
        const std::vector<NamedLevel>& levels = kShipped[static_cast<std::size_t>(family)];
        return levels[choice % levels.size()];
    }
    if (family == LevelFamily::TwoActors)
        return {fmt::format("generated {}", seed), knownLevel(seed, true).level};
    const std::size_t idea = choice % kEchoIdeaNames.size();
    return {fmt::format("{} {}", kEchoIdeaNames[idea], seed),
            drawn(echoRoom(static_cast<EchoIdea>(idea), seed))};
}

/// The rectangle with one of its edges moved outwards, or the whole of it moved that way.
TileRect pushedOut(TileRect rect, bool isAcross, bool isLowEdge, double tiles, bool keepsSize)
{
    (isAcross ? rect.x : rect.y) += isLowEdge ? -tiles : keepsSize ? tiles : 0;
    (isAcross ? rect.w : rect.h) += keepsSize ? 0 : tiles;
    return rect;
}

} // namespace

EditedLevel editAtRandom(const Level& level, std::uint64_t seed)
{
    Random random{scramble(seed)};
    const std::span<const Entity> entities = level.entities();
    const bool hasSpareGoal = std::ranges::count(entities, EntityType::Goal, &Entity::type) > 1;
    EditedLevel edited{.original = level, .level = level};
    while (edited.edit.empty()) {
        Entity piece = entities[random.next() % entities.size()];
        const TypeSpec& spec = specOf(piece.type);
        const auto kind = static_cast<EditKind>(random.between(0, 2));
        if (spec.isActor || piece.type == EntityType::Sign || piece.type == EntityType::Shard ||
            (kind == EditKind::Resize && !spec.stretches) ||
            (kind == EditKind::Delete && piece.type == EntityType::Goal && !hasSpareGoal))
            continue;
        edited.kind = kind;
        edited.id = piece.id;
        if (kind == EditKind::Delete) {
            edited.size = 0;
            edited.name = fmt::format("delete `{}`", piece.id);
            edited.edit.remove.push_back(piece.id);
            continue;
        }
        const bool moves = kind == EditKind::Move;
        const bool isAcross = random.oneIn(2);
        const bool isLowEdge = random.oneIn(2);
        const bool shrinks = !moves && random.oneIn(2);
        edited.size = random.between(1, 4);
        const TileRect was = piece.rect;
        piece.rect = pushedOut(was, isAcross, isLowEdge, shrinks ? -edited.size : edited.size, moves);
        const TileRect& now = piece.rect;
        if (now.w <= 0 || now.h <= 0 || !now.box().overlaps(level.properties().bounds()))
            continue;
        edited.name =
            moves ? fmt::format("move `{}` by {}, {}", piece.id, now.x - was.x, now.y - was.y)
                  : fmt::format("resize `{}` to {} by {} at {}, {}", piece.id, now.w, now.h, now.x, now.y);
        edited.edit.put.push_back(std::move(piece));
    }
    applyEdit(edited.level, edited.edit);
    return edited;
}

EditedLevel editedLevel(LevelFamily family, std::uint64_t seed)
{
    const NamedLevel base = levelToEdit(family, seed);
    EditedLevel edited = editAtRandom(base.level, seed);
    edited.name = base.name + ": " + edited.name;
    return edited;
}

} // namespace weaver::test
