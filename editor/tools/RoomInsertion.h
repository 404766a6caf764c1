#pragma once

#include "shared/level/Cuts.h"

namespace weaver {

/// Inserts columns for a room, clears them from its floor up to the roof, and puts its pieces there. A roof
/// that is too low for the room is raised over it, and stays closed. The level grows upwards and downwards as
/// far as the room needs.
/// `pieces` have ids that the level lacks, and the room's entrance at 0, 0. It goes to `column`, on the floor
/// at y = `floor`.
Result<Reshaping> withRoomInserted(const Level& level, std::vector<Entity> pieces, int column, double floor);

} // namespace weaver
