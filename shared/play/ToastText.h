#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/World.h"

#include <QString>

namespace weaver {

/// "Aria", "Shadow", "The light"
QString labelOf(Actor actor);
/// "Normal", "Mirror"
QString labelOf(Realm realm);
/// The level's name, or "Untitled level".
QString labelOf(const Level& level);

/// What `respawn` does in this level: "Back to the waystone".
QString respawnLabel(const World& world);

/// What the player is told of an event, given the state after its tick. Empty for most.
QString toastFor(const World& world, const State& state, const Event& event);

} // namespace weaver
