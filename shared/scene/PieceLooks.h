#pragma once

#include "shared/scene/Looks.h"

// One function for each type of entity. Only drawEntity and GroundLook call them.

namespace weaver::look {

/// What a look is given.
struct LookInput {
    DrawList& list;
    const Entity& entity;
    const Appearance& now;
    /// Its shape in the simulation, where it is now, in tiles.
    Rect shape;

    Vec2 feet() const { return {shape.centre().x, shape.bottom()}; }
    /// Whether it exists only in the Mirror World.
    bool mirrorOnly() const;
};

void aria(const LookInput& subject);
void shadow(const LookInput& subject);
void light(const LookInput& subject);
void lantern(const LookInput& subject);

/// The colours that a piece has alone, and as part of a body of ground.
Colour rockColour(const DrawList& list, bool mirrorOnly, double mirror);
Colour rimColour(const DrawList& list, bool mirrorOnly, double mirror);
Colour shadowWallColour(bool mirrorOnly);
/// Marks mirror-only rock at `x` by shape as well as by colour. `top` is the rock under its open top.
void addMirrorStud(DrawList& list, Layer layer, double x, const Rect& top);

/// The parts of the dashed outline that says that something is here in the other world.
constexpr double kDashWidth = 0.05;
Colour absenceColour(bool mirrorOnly);
void addAbsentArea(DrawList& list, const Rect& area, Colour tint);
void addDashes(DrawList& list, const Rect& strip, bool upright, Colour tint);

void terrain(const LookInput& subject);
void ledge(const LookInput& subject);
void shadowWall(const LookInput& subject);
void movingPlatform(const LookInput& subject);
void crumble(const LookInput& subject);
void spikes(const LookInput& subject);

void shadowSwitch(const LookInput& subject);
void plate(const LookInput& subject);
void door(const LookInput& subject);
void lockedDoor(const LookInput& subject);

void shrine(const LookInput& subject);
void veil(const LookInput& subject);
void waystone(const LookInput& subject);

void key(const LookInput& subject);
void shard(const LookInput& subject);
void checkpoint(const LookInput& subject);
void goal(const LookInput& subject);
void sign(const LookInput& subject);

/// Calls `visit(x)` for each x from `from` up to `to`, `step` apart, that is near the stretch on show.
template <class Visit>
void forEachStep(double from, double to, double step, double shownFrom, double shownTo, Visit visit)
{
    const int first = std::max(0, static_cast<int>((shownFrom - from) / step) - 1);
    for (int index = first; from + index * step < std::min(to - 1e-6, shownTo + step); ++index)
        visit(from + index * step);
}

} // namespace weaver::look
