#include "editor/audit/Sights.h"
#include "editor/audit/Survey.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// The free space between two boxes, each way.
Point gapBetween(const Box& one, const Box& other)
{
    return {std::max({0, one.left - other.right, other.left - one.right}),
            std::max({0, one.top - other.bottom, other.top - one.bottom})};
}

bool isWithinAScreen(Point gap)
{
    return gap.x <= kScreenTilesWide * kUnitsPerTile && gap.y <= kScreenTilesHigh * kUnitsPerTile;
}

/// Reports those of `pieces` that have none of `partners` within a screen, or in the same framed area.
/// Returns whether there were any.
bool reportLoners(Survey& survey, std::span<const Box> areas, std::span<const PieceIndex> pieces,
                  std::span<const PieceIndex> partners)
{
    const World& world = survey.world();
    bool any = false;
    for (const PieceIndex index : pieces) {
        const Box& box = world.piece(index).box;
        const auto gapTo = [&](PieceIndex other) { return gapBetween(box, world.piece(other).box); };
        std::vector<Box> own;
        std::ranges::copy_if(areas, std::back_inserter(own),
                             [&](const Box& area) { return area.overlaps(box); });
        const auto near = std::ranges::find_if(partners, [&](PieceIndex other) {
            return isWithinAScreen(gapTo(other)) || std::ranges::any_of(own, [&](const Box& area) {
                       return area.overlaps(world.piece(other).box);
                   });
        });
        if (!survey.spend(1 + (near - partners.begin())))
            break;
        if (near != partners.end())
            continue;
        const PieceIndex nearest =
            std::ranges::min(partners, {}, [&](PieceIndex other) { return lengthSquared(gapTo(other)); });
        survey.report(
            {.message = fmt::format(
                 "{} is {} tiles from {}: over a screen, so the player cannot see one work "
                 "the other",
                 survey.nameOf(index), length(gapTo(nearest)) / kUnitsPerTile, survey.nameOf(nearest)),
             .entities = {survey.idOf(index), survey.idOf(nearest)},
             .place = box.united(world.piece(nearest).box)});
        any = true;
    }
    return any;
}

} // namespace

void auditDistantDoor(Survey& survey)
{
    // A key is carried to its door, so only switches and plates count.
    const std::size_t channels = survey.world().wiring().channels.size();
    std::vector<std::vector<PieceIndex>> doors(channels);
    std::vector<std::vector<PieceIndex>> triggers(channels);
    survey.forEachPiece([&](const Piece& piece, PieceIndex index) {
        if (piece.type == EntityType::Door)
            doors[piece.row].push_back(index);
        else if (piece.type == EntityType::Switch || piece.type == EntityType::Plate)
            triggers[piece.row].push_back(index);
    });
    const std::vector<Box> areas = framedAreasOf(survey.world());
    for (std::size_t row = 0; row < channels; ++row)
        if (!doors[row].empty() && !triggers[row].empty() &&
            !reportLoners(survey, areas, doors[row], triggers[row]))
            reportLoners(survey, areas, triggers[row], doors[row]);
}

} // namespace weaver
