#pragma once

#include "shared/core/Region.h"
#include "shared/scene/Looks.h"

namespace weaver {

class World;

/// How far a player sees the level's rock go on: down past the level's floor, and on every side of a level
/// that is sealed. Nobody can come to those places.
Box rockExtentOf(const World& world);

/// Draws a level's pieces so that ground that touches is one body with one outline. Platforms and walls make
/// one body, and Shadow Walls another. It lasts for one picture.
class GroundLook {
public:
    /// The list must have begun. `scale` is in pixels to a tile, and `mirror` is as in Appearance.
    GroundLook(DrawList& list, const Box& bounds, double scale, double mirror);

    /// Rock that lies on the level's edge goes on to the edge of this box. Call it before `add`.
    void extendRockTo(const Box& extent) { m_extent = extent; }

    /// As `drawEntity`, but ground is kept for `finish`. The entity must last until then.
    void add(const Entity& entity, const Appearance& appearance);
    void finish();
    /// After `finish`: whether rock hides the middle of the entity.
    bool buries(const Entity& entity) const;

private:
    /// The pieces of one kind that are equally present, and their parts in view.
    struct Pieces {
        EntityType kind = EntityType::Platform;
        double presence = 1;
        std::vector<const Entity*> entities;
        std::vector<Box> plain;
        std::vector<Box> mirrorOnly;
    };

    Box extended(Box box) const;
    void drawBody(Pieces pieces, const Region& fittings);

    DrawList& m_list;
    Box m_bounds;
    Box m_extent;
    double m_scale;
    double m_mirror;
    /// A little more than the view, so that the edges of this cut are not seen.
    Box m_shown;
    std::vector<Pieces> m_bodies;
    /// See GroundBody.
    std::vector<Box> m_fittings;
    Region m_rockArea;
    std::vector<std::pair<const Entity*, Appearance>> m_crumble;
};

} // namespace weaver
