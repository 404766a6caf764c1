#pragma once

#include "shared/scene/Looks.h"

// One function for each type of entity. Only drawEntity and GroundLook call them.

namespace weaver::look {

/// What a look is given.
struct Subject {
    DrawList& list;
    const Entity& entity;
    const Appearance& now;
    /// Its shape in the simulation, where it is now, in tiles.
    Rect shape;

    Vec2 feet() const { return {shape.centre().x, shape.bottom()}; }
    /// Whether it exists only in the Mirror World.
    bool mirrorOnly() const;
};

void aria(const Subject& subject);
void shadow(const Subject& subject);
void light(const Subject& subject);
void lantern(const Subject& subject);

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

void terrain(const Subject& subject);
void ledge(const Subject& subject);
void shadowWall(const Subject& subject);
void movingPlatform(const Subject& subject);
void crumble(const Subject& subject);
void spikes(const Subject& subject);

void shadowSwitch(const Subject& subject);
void plate(const Subject& subject);
void door(const Subject& subject);
void lockedDoor(const Subject& subject);

void shrine(const Subject& subject);
void veil(const Subject& subject);
void waystone(const Subject& subject);

void key(const Subject& subject);
void shard(const Subject& subject);
void checkpoint(const Subject& subject);
void goal(const Subject& subject);
void sign(const Subject& subject);

/// Calls `visit(x)` for each x from `from` up to `to`, `step` apart, that is near the stretch on show.
template <class Visit>
void forEachStep(double from, double to, double step, double shownFrom, double shownTo, Visit visit)
{
    const int first = std::max(0, static_cast<int>((shownFrom - from) / step) - 1);
    for (int index = first; from + index * step < std::min(to - 1e-6, shownTo + step); ++index)
        visit(from + index * step);
}

} // namespace weaver::look
