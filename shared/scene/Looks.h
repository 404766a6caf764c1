#pragma once

#include "shared/level/Entity.h"
#include "shared/scene/DrawList.h"
#include "shared/sim/Doors.h"
#include "shared/sim/State.h"

namespace weaver {

class Region;
struct ControlNames;

/// How an entity is just now. The default is how it starts, which is what the editor shows.
struct Appearance {
    /// From its starting place, in tiles.
    Vec2 offset;
    /// From 0 to 1: a switch set, a plate pressed, a door open, a checkpoint or a shrine in use.
    double on = 0;
    /// From 1 for a piece that exists in the world on show, to 0 for the outline of one that does not.
    double presence = 1;
    /// From 0 in the Normal world to 1 in the Mirror World.
    double mirror = 0;
    /// Drives idle motion, such as a shard's bobbing. At 0 everything is at rest.
    double seconds = 0;
    Facing facing = Facing::Right;

    /// For an actor. Its speed is in tiles a second.
    bool active = true;
    bool ringed = false;
    bool grounded = true;
    Vec2 speed;
    /// From 0 to 1: how much a landing squashes it.
    double squash = 0;

    /// The level holds the light, so a checkpoint is a waystone, and a sign stands higher.
    bool waystone = false;

    /// For a sign: the player's controls. Null for the default keys.
    const ControlNames* names = nullptr;

    /// For crumble: its tiles that are not whole, in order, and the level's clock.
    std::span<const Crack> cracks;
    Tick tick = 0;
    /// For crumble: the ground nearby. A top that it covers is not lit.
    const Region* ground = nullptr;

    /// For a door: the switches and plates of its channel. One that needs them all shows a lamp for each.
    TriggerCount triggers;

    /// For a lantern.
    LanternMode mode = LanternMode::Patrol;
    bool showVision = true;

    /// The level's, which give an actor its size. Null for the defaults.
    const Figures* figures = nullptr;
};

/// Adds an entity's look. Each part goes on its own layer, so entities may come in any fixed order.
void drawEntity(DrawList& list, const Entity& entity, const Appearance& appearance = {});

/// A look reaches at most this many tiles past the entity's rectangle, apart from a lantern's vision and a
/// moving platform's track. Grow the view by it before asking a spatial index what to draw.
constexpr double kLookOverhang = 7;

/// Whether the entity is a door that needs all its triggers, so that its look uses `Appearance::triggers`.
bool showsTriggers(const Entity& entity);

/// The triggers of that door as a level starts, with none on.
TriggerCount triggersWiredTo(const Wiring& wiring, const Entity& door);

/// The cracks that are in this piece.
std::span<const Crack> cracksOf(const State& state, PieceIndex piece);

/// Adds the colour of the world inside the level's bounds, with a faint weave if asked, and darkness outside.
void drawBackdrop(DrawList& list, const Rect& bounds, double mirror, bool weave);

} // namespace weaver
