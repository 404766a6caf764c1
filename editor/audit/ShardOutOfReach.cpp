#include "editor/audit/Footing.h"
#include "editor/audit/Survey.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// Brings it down to just above the nearest ground below it on which somebody may stand.
std::optional<Fix> lowerIntoReach(Survey& survey, PieceIndex index)
{
    const Box& box = survey.world().piece(index).box;
    const std::vector<Surface>& surfaces = survey.reach().surfaces;
    const auto below = std::ranges::find_if(surfaces, [&](const Surface& surface) {
        return surface.y > box.bottom && surface.left <= box.centre().x && box.centre().x < surface.right;
    });
    if (!survey.spend(below - surfaces.begin()) || below == surfaces.end() ||
        std::ranges::count(below->reachedBy, true) == 0)
        return std::nullopt;
    for (const int tilesUp : {2, 1, 0}) {
        const Unit drop = below->y - tilesUp * kUnitsPerTile - box.bottom;
        // It and the way up to it from the ground.
        const Box column{box.left, box.top + drop, box.right, below->y};
        if (drop <= 0 || !isClearAt(survey, index, column))
            continue;
        Entity shard = survey.world().entity(index);
        shard.rect.y = tidy(shard.rect.y + toTiles(drop));
        return Fix{"Lower it into reach", {.put = {std::move(shard)}}};
    }
    return std::nullopt;
}

} // namespace

void auditShardOutOfReach(Survey& survey)
{
    const World& world = survey.world();
    if (world.actors().empty() || world.wiring().shards.size() == 0)
        return;
    const Reach& reach = survey.reach();
    survey.forEachPiece([&](const Piece& piece, PieceIndex index) {
        if (piece.type != EntityType::Shard || reach.mayTouch(index))
            return;
        survey.report({.message = fmt::format("{} is out of reach", survey.nameOf(index)),
                       .entities = {survey.idOf(index)},
                       .place = piece.box,
                       .fix = realmsOf(world, piece) != 0 ? lowerIntoReach(survey, index) : std::nullopt});
    });
}

} // namespace weaver
