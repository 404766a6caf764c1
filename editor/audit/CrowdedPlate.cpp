#include "editor/audit/Footing.h"
#include "editor/audit/Survey.h"

#include <fmt/core.h>

namespace weaver {
namespace {

Unit slideOfTheLight(const World& world)
{
    const tuning::ActorTuning& light = world.tuningOf(Actor::Light);
    return light.wayToChangeSpeed(light.slowing);
}

/// The whole tiles beside a plate that the light's body may cover once it has slid to a stop.
Unit marginOfAPlate(const World& world)
{
    const Unit covered = slideOfTheLight(world) + world.tuningOf(Actor::Light).width;
    return (covered + kUnitsPerTile - 1) / kUnitsPerTile * kUnitsPerTile;
}

std::string wordsForMargin(Unit margin)
{
    return margin == kUnitsPerTile ? "a tile" : fmt::format("{} tiles", margin / kUnitsPerTile);
}

/// The first shrine or crumble that the light could slide to as it stops on a plate with that rectangle.
PieceIndex neighbourOf(Survey& survey, const Piece& plate, const Box& rect)
{
    const Unit margin = marginOfAPlate(survey.world());
    const Box slide{rect.left - margin, rect.bottom - survey.world().tuningOf(Actor::Light).height,
                    rect.right + margin, rect.bottom};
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
    const Unit margin = marginOfAPlate(survey.world());
    const Unit by =
        rect.centre().x < from.centre().x ? from.left - margin - rect.right : from.right + margin - rect.left;
    const Box box = plate.box.moved({by, 0});
    if (std::abs(by) > margin + kUnitsPerTile || !standsAt(survey, plate, box) ||
        !isClearAt(survey, index, box) || neighbourOf(survey, plate, rect.moved({by, 0})) != kNoPiece)
        return std::nullopt;
    entity.rect.x = tidy(entity.rect.x + toTiles(by));
    return Fix{fmt::format("Move the plate {} clear", wordsForMargin(margin)), {.put = {std::move(entity)}}};
}

} // namespace

void auditCrowdedPlate(Survey& survey)
{
    const World& world = survey.world();
    if (!survey.holdsTheLight() || !world.has(trait::kCrumbles | trait::kReflects))
        return;
    const Unit margin = marginOfAPlate(world);
    const Unit slide = slideOfTheLight(world) / kUnitsPerPixel;
    survey.forEachPiece([&](const Piece& plate, PieceIndex index) {
        // The light never stops on a plate that hangs, or that is walled in.
        if (plate.type != EntityType::Plate || !standsAt(survey, plate, plate.box) ||
            fixedSolidAround(survey, plate, plate.box) != kNoPiece)
            return;
        const PieceIndex other = neighbourOf(survey, plate, world.entity(index).rect.box());
        if (other != kNoPiece)
            survey.report(
                {.message = fmt::format("{} is within {} of {}, and the light slides {} to {} px as it stops",
                                        survey.nameOf(index), wordsForMargin(margin), survey.nameOf(other),
                                        slide, slide + 1),
                 .entities = {survey.idOf(index), survey.idOf(other)},
                 .place = plate.box.grown(margin),
                 .fix = moveAway(survey, index, world.piece(other).box)});
    });
}

} // namespace weaver
