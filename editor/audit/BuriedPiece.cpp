#include "editor/audit/Footing.h"
#include "editor/audit/Survey.h"
#include "shared/sim/Names.h"

#include <fmt/core.h>

namespace weaver {
namespace {

bool isOfNoUseInASolid(const Survey& survey, const Piece& piece)
{
    using enum EntityType;
    // Ghosts go through walls. An actor or a checkpoint in a solid is an error of its own.
    if (piece.type == Veil || (piece.type == Plate && survey.holdsTheLight()))
        return false;
    return !isFixedSolid(piece) && !piece.has(trait::kMoves) && piece.type != Checkpoint &&
           !actorOf(piece.type);
}

std::optional<Fix> liftOut(Survey& survey, PieceIndex index, PieceIndex solid)
{
    constexpr int kMostLayers = 8;
    const World& world = survey.world();
    const Piece& piece = world.piece(index);
    Entity entity = world.entity(index);
    for (int layer = 0; layer < kMostLayers && solid != kNoPiece; ++layer) {
        const Unit top = world.piece(solid).box.top;
        const Box box = piece.box.moved({0, top - piece.box.bottom});
        entity.rect.y = tidy(toTiles(top) - tidy(entity.rect.h));
        if (entity.rect.y < 0)
            break;
        if (isClearAt(survey, index, box))
            return Fix{"Lift it out", {.put = {std::move(entity)}}};
        solid = fixedSolidAround(survey, piece, Box::standingAt(box.feet(), 2, 1));
    }
    return std::nullopt;
}

} // namespace

void auditBuriedPiece(Survey& survey)
{
    survey.forEachPiece([&](const Piece& piece, PieceIndex index) {
        if (!isOfNoUseInASolid(survey, piece))
            return;
        // What is drawn out to a size may run into a wall. A small thing is buried once its middle is.
        const bool stretches = specOf(piece.type).stretches;
        const Box middle = Box::standingAt(piece.box.centre() + Point{0, 1}, 2, 2);
        const PieceIndex solid = fixedSolidAround(survey, piece, stretches ? piece.box : middle);
        if (solid == kNoPiece)
            return;
        survey.report({.message = fmt::format("{} is inside {}", survey.nameOf(index), survey.nameOf(solid)),
                       .entities = {survey.idOf(index), survey.idOf(solid)},
                       .place = piece.box,
                       .fix = liftOut(survey, index, solid)});
    });
}

} // namespace weaver
