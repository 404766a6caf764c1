#include "editor/proof/explain/Explanation.h"

#include "shared/sim/Names.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver::proof {

std::string describePiece(const World& world, PieceIndex piece)
{
    const Entity& entity = world.entity(piece);
    if (entity.type == EntityType::Goal)
        return "the goal";
    if (entity.type == EntityType::Key)
        return fmt::format("the {} key", entity.text(Field::Lock));
    std::string type{specOf(entity.type).name};
    std::ranges::replace(type, '_', ' ');
    return fmt::format("{} `{}`", type, entity.id);
}

std::string describeActor(Actor actor)
{
    std::string label{specOf(typeOf(actor)).label};
    if (label.starts_with("The "))
        label.front() = 't';
    return label;
}

} // namespace weaver::proof
