#include "editor/audit/Footing.h"

#include "shared/core/Region.h"
#include "shared/sim/Names.h"
#include "shared/sim/Solids.h"

namespace weaver {

std::uint8_t realmsOf(const World& world, const Piece& piece)
{
    constexpr unsigned kNormalOnly = 1U << static_cast<unsigned>(Realm::Normal);
    return world.rules().mirrorWorld ? piece.realms : static_cast<std::uint8_t>(piece.realms & kNormalOnly);
}

bool isFixedSolid(const Piece& piece)
{
    return piece.has(trait::kSolidToShadow) && !piece.has(trait::kOpens | trait::kMoves | trait::kCrumbles);
}

std::optional<Unit> floorIn(Survey& survey, const Piece& piece, const Box& area)
{
    const std::optional<Actor> actor = actorOf(piece.type);
    const Traits bearing = (actor ? solidityFor(*actor) : trait::kSolid) | trait::kLedge;
    // An actor starts in the Normal world.
    const std::uint8_t realms = realmsOf(survey.world(), piece);
    std::optional<Unit> highest;
    survey.forEachIn(area, [&](const Piece& floor, PieceIndex) {
        const bool there = actor ? floor.existsIn(Realm::Normal) : (floor.realms & realms) != 0;
        // A moving platform carries only an actor along.
        if (there && floor.has(bearing) && (actor || !floor.has(trait::kMoves)) && floor.box.overlaps(area))
            highest = std::min(floor.box.top, highest.value_or(floor.box.top));
    });
    return highest;
}

bool standsAt(Survey& survey, const Piece& piece, const Box& box)
{
    // Nobody sees a gap of under a pixel, but a lantern walks only on floor that is exactly at its feet.
    const Unit gap = piece.type == EntityType::Lantern ? 1 : kUnitsPerPixel;
    return floorIn(survey, piece, {box.left, box.bottom, box.right, box.bottom + gap}).has_value();
}

bool isInFixedSolids(Survey& survey, const Box& part, Realm realm)
{
    std::vector<Box> boxes;
    bool inOne = false;
    survey.forEachIn(part, [&](const Piece& solid, PieceIndex) {
        if (!isFixedSolid(solid) || !solid.existsIn(realm) || !solid.box.overlaps(part))
            return;
        boxes.push_back(intersection(solid.box, part));
        inOne = inOne || boxes.back() == part;
    });
    if (inOne || boxes.size() < 2)
        return inOne;
    // Thousands of solids that overlap each other could take a step for each pair.
    const std::size_t mostSteps = 64 * boxes.size();
    const std::optional<Region> filled = Region::unionOf(std::move(boxes), mostSteps);
    return filled && filled->contains(part);
}

PieceIndex fixedSolidAround(Survey& survey, const Piece& piece, const Box& part)
{
    const std::uint8_t realms = realmsOf(survey.world(), piece);
    for (const Realm realm : {Realm::Normal, Realm::Mirror})
        if ((realms >> static_cast<unsigned>(realm) & 1U) != 0 && !isInFixedSolids(survey, part, realm))
            return kNoPiece;
    PieceIndex whole = kNoPiece;
    std::pair<Unit, PieceIndex> highest{part.bottom, kNoPiece};
    survey.forEachIn(part, [&](const Piece& solid, PieceIndex index) {
        if (!isFixedSolid(solid) || (solid.realms & realms) == 0 || !solid.box.overlaps(part))
            return;
        if (solid.box.united(part) == solid.box)
            whole = std::min(whole, index);
        highest = std::min(highest, {solid.box.top, index});
    });
    return whole != kNoPiece ? whole : highest.second;
}

bool isClearAt(Survey& survey, PieceIndex index, const Box& box)
{
    const std::uint8_t realms = realmsOf(survey.world(), survey.world().piece(index));
    bool clear = true;
    survey.forEachIn(box, [&](const Piece& other, PieceIndex otherIndex) {
        clear = clear && (otherIndex == index || (other.realms & realms) == 0 || actorOf(other.type) ||
                          !other.box.overlaps(box));
    });
    return clear;
}

} // namespace weaver
