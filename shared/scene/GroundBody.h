#pragma once

#include "shared/core/Region.h"
#include "shared/scene/DrawList.h"

// The looks of ground that GroundLook has joined.

namespace weaver::look {

/// In pixels to a tile.
constexpr double kLeastBevelledScale = 6;

struct GroundBody {
    Region whole;
    /// The part of it that exists only in the Mirror World.
    Region mirrorOnly;
    /// The level's. Rock has no outline along them, as if it went on.
    Box bounds;
    /// Pixels to a tile.
    double scale = 1;
    /// As in Appearance.
    double mirror = 0;
    /// The doors, spikes and the like in view. Rock stays square where it meets one.
    const Region* fittings = nullptr;
};

/// Platforms and walls. Open tops are lit, and small steps are bevelled so that a slope reads as one.
void rockBody(DrawList& list, const GroundBody& body);
void shadowWallBody(DrawList& list, const GroundBody& body);
/// Ground that is in the other world.
void absentBody(DrawList& list, const GroundBody& body);

} // namespace weaver::look
