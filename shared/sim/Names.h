#pragma once

#include "shared/level/Catalogue.h"
#include "shared/sim/State.h"

#include <optional>
#include <string_view>

// The words that files and `--json` use for the simulation's values.

namespace weaver {

EntityType typeOf(Actor actor);
/// None for a type that is no actor.
std::optional<Actor> actorOf(EntityType type);

std::string_view nameOf(Actor actor);
std::string_view nameOf(Realm realm);
std::string_view nameOf(Outcome outcome);
std::string_view nameOf(Facing facing);
std::string_view nameOf(LanternMode mode);

} // namespace weaver
