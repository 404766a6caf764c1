#include "editor/audit/Footing.h"
#include "editor/audit/Survey.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// The first shrine or crumble that the light could slide to as it stops on a plate with that rectangle.
PieceIndex neighbourOf(Survey& survey, const Piece& plate, const Box& rect)
{
    const Box slide{rect.left - kUnitsPerTile, rect.bottom - survey.world().tuningOf(Actor::Light).height,
                    rect.right + kUnitsPerTile, rect.bottom};
    PieceIndex first = kNoPiece;
    survey.forEachIn(slide.swept({0, 1}), [&](const Piece& other, PieceIndex index) {
        const bool inTheWay = other.has(trait::kCrumbles)
                                  ? other.box.top == rect.bottom
                                  : other.has(trait::kReflects) && other.box.overlaps(slide);
        if (inTheWay && (realmsOf(survey.world(), plate) & other.realms) != 0)
            first = std::min(first, index);
    });
    return first;
}

std::optional<Fix> moveAway(Survey& survey, PieceIndex index, const Box& from)
{
    const Piece& plate = survey.world().piece(index);
    Entity entity = survey.world().entity(index);
    const Box rect = entity.rect.box();
    const Unit by = rect.centre().x < from.centre().x ? from.left - kUnitsPerTile - rect.right
                                                      : from.right + kUnitsPerTile - rect.left;
    const Box box = plate.box.moved({by, 0});
    if (std::abs(by) > 2 * kUnitsPerTile || !standsAt(survey, plate, box) || !isClearAt(survey, index, box) ||
        neighbourOf(survey, plate, rect.moved({by, 0})) != kNoPiece)
        return std::nullopt;
    entity.rect.x = tidy(entity.rect.x + toTiles(by));
    return Fix{"Move the plate a tile clear", {.put = {std::move(entity)}}};
}

} // namespace

void auditCrowdedPlate(Survey& survey)
{
    const World& world = survey.world();
    if (!survey.holdsTheLight() || !world.has(trait::kCrumbles | trait::kReflects))
        return;
    survey.forEachPiece([&](const Piece& plate, PieceIndex index) {
        // The light never stops on a plate that hangs, or that is walled in.
        if (plate.type != EntityType::Plate || !standsAt(survey, plate, plate.box) ||
            fixedSolidAround(survey, plate, plate.box) != kNoPiece)
            return;
        const PieceIndex other = neighbourOf(survey, plate, world.entity(index).rect.box());
        if (other != kNoPiece)
            survey.report({.message = fmt::format(
                               "{} is within a tile of {}, and the light slides 4 to 5 px as it stops",
                               survey.nameOf(index), survey.nameOf(other)),
                           .entities = {survey.idOf(index), survey.idOf(other)},
                           .place = plate.box.grown(kUnitsPerTile),
                           .fix = moveAway(survey, index, world.piece(other).box)});
    });
}

} // namespace weaver
