#pragma once

#include "shared/scene/Rect.h"

namespace weaver {

/// Where tiles fall on a surface.
struct Viewport {
    /// The place in the level, in tiles, that is at the surface's top left corner.
    Vec2 origin;
    /// Pixels to a tile.
    double scale = 16;

    Vec2 toPixels(Vec2 tiles) const { return (tiles - origin) * scale; }
    Rect toPixels(const Rect& tiles) const
    {
        return Rect::at(toPixels(tiles.topLeft()), tiles.size() * scale);
    }
    /// The part of the level that a surface of this size shows.
    Rect visibleIn(Vec2 pixels) const { return Rect::at(origin, pixels / scale); }

    /// In pixels, with each edge on the nearest pixel, so that neighbours meet with no seam. Never under one
    /// pixel a side.
    Rect snapped(const Rect& tiles) const;
};

} // namespace weaver
