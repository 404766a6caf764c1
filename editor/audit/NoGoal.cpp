#include "editor/audit/FreeGround.h"
#include "editor/audit/Survey.h"
#include "shared/level/PieceNames.h"
#include "shared/sim/Names.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// The field that keeps a goal from ever winning, wherever it stands.
std::optional<Field> fieldThatVoids(const World& world, PieceIndex goal)
{
    if (!world.rules().mirrorWorld && !world.piece(goal).existsIn(Realm::Normal))
        return Field::World;
    for (const Actor actor : kAllActors)
        if (world.entity(goal).text(Field::For) == nameOf(actor) && world.pieceOf(actor) == kNoPiece)
            return Field::For;
    return std::nullopt;
}

} // namespace

void auditNoGoal(Survey& survey)
{
    const World& world = survey.world();
    PieceIndex voided = kNoPiece;
    for (PieceIndex index = 0; index < world.pieces().size(); ++index) {
        if (world.piece(index).type != EntityType::Goal)
            continue;
        if (!fieldThatVoids(world, index))
            return;
        voided = std::min(voided, index);
    }

    if (voided == kNoPiece) {
        survey.report({.message = "the level has no goal, so it cannot be won; add one",
                       .fix = addOnFreeGround(world, EntityType::Goal, Facing::Right, "Add a goal")});
        return;
    }
    Entity goal = world.entity(voided);
    const Field field = *fieldThatVoids(world, voided);
    const bool mirrorOnly = field == Field::World;
    const std::string fault =
        mirrorOnly ? "is only in the Mirror World, which this level's rules turn off"
                   : fmt::format("is for `{}`, who is not in the level", goal.text(Field::For));
    survey.report({.message = fmt::format("{} {}", describeEntity(goal), fault),
                   .entities = {goal.id},
                   .place = world.piece(voided).box,
                   .fix = Fix{mirrorOnly ? "Put the goal in both worlds" : "Let any actor win there",
                              {.put = {goal.unset(field)}}}});
}

} // namespace weaver
