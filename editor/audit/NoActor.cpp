#include "editor/audit/FreeGround.h"
#include "editor/audit/Survey.h"

namespace weaver {

void auditNoActor(Survey& survey)
{
    const World& world = survey.world();
    if (!world.actors().empty())
        return;
    // Shrines and veils are of use to nobody but the light.
    const bool forTheLight = world.has(trait::kReflects | trait::kStopsGhosts);
    survey.report({.message = "the level has nobody to play; add Aria, Shadow or the light",
                   .fix = addOnFreeGround(world, forTheLight ? EntityType::Light : EntityType::Aria,
                                          Facing::Left, forTheLight ? "Add the light" : "Add Aria")});
}

} // namespace weaver
