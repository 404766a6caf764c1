#include "shared/level/Actor.h"

namespace weaver {

EntityType typeOf(Actor actor)
{
    constexpr std::array<EntityType, kActorCount> kTypes{EntityType::Aria, EntityType::Shadow,
                                                         EntityType::Light};
    return kTypes[indexOf(actor)];
}

std::optional<Actor> actorOf(EntityType type)
{
    for (const Actor actor : kAllActors)
        if (typeOf(actor) == type)
            return actor;
    return std::nullopt;
}

std::string_view nameOf(Actor actor)
{
    return specOf(typeOf(actor)).name;
}

} // namespace weaver
