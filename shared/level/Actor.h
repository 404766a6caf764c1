#pragma once

#include "shared/level/Catalogue.h"

#include <array>
#include <cstddef>

namespace weaver {

/// In the order in which `swap` passes control.
enum class Actor : std::uint8_t { Aria, Shadow, Light };
inline constexpr std::array kAllActors{Actor::Aria, Actor::Shadow, Actor::Light};
constexpr std::size_t kActorCount = kAllActors.size();

constexpr std::size_t indexOf(Actor actor)
{
    return static_cast<std::size_t>(actor);
}

EntityType typeOf(Actor actor);
/// None for a type that is no actor.
std::optional<Actor> actorOf(EntityType type);
/// Its name in files: "aria".
std::string_view nameOf(Actor actor);

} // namespace weaver
